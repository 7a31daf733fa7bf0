import { diagnoseQuery } from "@/server/diagnose/diagnose-query";
import { diagnoseRequest } from "@/server/diagnose/diagnose-request";
import { route } from "@/server/http/route";

export const POST = route({ query: diagnoseQuery }, async ({ request, query }) => {
  const report = await diagnoseRequest(request, query.provider);
  return new Response(report, {
    headers: { "content-type": "application/json", "cache-control": "no-store" },
  });
});
