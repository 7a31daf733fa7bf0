"use client";

import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ApiError, SignInEnded } from "../api/call-api";
import { SignInAgain } from "./sign-in-again";

/** A refusal would only be repeated; a lost connection or an absent database may mend. */
function shouldRetry(failures: number, error: Error): boolean {
  return failures < 2 && !(error instanceof ApiError && error.status >= 400 && error.status < 500);
}

export function QueryProvider({ children }: { children: ReactNode }): ReactNode {
  // Once the prompt is declined, only a change brings it back: the editor's checks run after every keystroke.
  const [prompt, setPrompt] = useState<"shown" | "declined" | null>(null);
  const [client] = useState(
    () =>
      new QueryClient({
        queryCache: new QueryCache({
          onError(error) {
            if (error instanceof SignInEnded) setPrompt((now) => now ?? "shown");
          },
        }),
        mutationCache: new MutationCache({
          onError(error) {
            if (error instanceof SignInEnded) setPrompt("shown");
          },
        }),
        defaultOptions: {
          // A portal on loopback is reachable while the browser believes itself offline.
          queries: { retry: shouldRetry, refetchOnWindowFocus: false, networkMode: "always" },
          mutations: { networkMode: "always" },
        },
      }),
  );

  function resume(): void {
    setPrompt(null);
    void client.invalidateQueries({ queryKey: ["session"], exact: true });
    void client.invalidateQueries({ predicate: ({ state }) => state.error instanceof SignInEnded });
  }

  return (
    <QueryClientProvider client={client}>
      {children}
      {prompt === "shown" && <SignInAgain onSignedIn={resume} onClose={() => setPrompt("declined")} />}
    </QueryClientProvider>
  );
}
