import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { callApi } from "../api/call-api";
import { ButtonLink } from "../ui/button";
import { Dialog } from "../ui/dialog";

const ASK_EVERY_MS = 3000;

interface SignInAgainProps {
  onSignedIn(): void;
  onClose(): void;
}

/** Sends someone to sign in from another tab, so that this page keeps what they typed. */
export function SignInAgain({ onSignedIn, onClose }: SignInAgainProps): ReactNode {
  const { data } = useQuery({
    queryKey: ["session", "again"],
    queryFn: () => callApi("GET /api/v1/session"),
    refetchInterval: ASK_EVERY_MS,
    refetchOnWindowFocus: true,
    gcTime: 0,
  });
  useEffect(() => {
    if (data?.person) onSignedIn();
  }, [data, onSignedIn]);
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Your sign-in has ended"
      description="This page keeps what you typed. Sign in from another tab, then come back and try again."
    >
      <ButtonLink variant="primary" href="/sign-in" target="_blank">
        Sign in from a new tab
      </ButtonLink>
    </Dialog>
  );
}
