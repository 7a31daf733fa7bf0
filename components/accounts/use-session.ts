import { useQuery } from "@tanstack/react-query";
import type { Session } from "@/server/accounts/schemas";
import { callApi } from "../api/call-api";

/** Undefined while it loads. Signing in or out loads a new page or asks again, so the answer is kept. */
export function useSession(): Session["person"] | undefined {
  const { data, isError } = useQuery({
    queryKey: ["session"],
    queryFn: () => callApi("GET /api/v1/session"),
    staleTime: Infinity,
  });
  return isError ? null : data?.person;
}
