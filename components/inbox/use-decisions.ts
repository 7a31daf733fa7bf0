import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import type { Outcome } from "@/core/inbox/item";
import type { Decision } from "@/server/inbox/schemas";
import { ApiError, callApi } from "../api/call-api";
import { INBOX_KEY } from "./queries";

export interface Done extends Outcome {
  decision: Decision["decision"];
}

export interface Decisions {
  /** `leaves`: the items go from the list at once, and come back if the portal refuses. */
  decide(decision: Decision, leaves: boolean): void;
  undo(): void;
  /** Sends again what did not get through, with its selection and its reason. Null if all did. */
  retry: (() => void) | null;
  leaving: ReadonlySet<string>;
  done: Done | null;
  refusal: string | null;
  clear(): void;
}

export function canUndo({ decision, items }: Done): boolean {
  return decision !== "undo" && items.every(({ kind, state }) => kind !== "conflict" || state === "open");
}

/** The portal did not judge the request, so the same one may succeed later. */
function mayMend(error: unknown): boolean {
  return error instanceof ApiError && ([0, 401, 429].includes(error.status) || error.status >= 500);
}

/** Decisions are sent one after another, so the keyboard never waits and `undo` always means the last key. */
export function useDecisions(show: (id: string) => void): Decisions {
  const client = useQueryClient();
  const undoings = useRef<Decision[]>([]);
  const [leaving, setLeaving] = useState<ReadonlySet<string>>(new Set());
  const [done, setDone] = useState<Done | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [unsent, setUnsent] = useState<Decision[]>([]);

  async function send(wanted: Decision | "undo"): Promise<Done> {
    const body = wanted === "undo" ? undoings.current.pop() : wanted;
    if (!body) throw new Error("There is nothing to undo.");
    const outcome = await callApi("POST /api/v1/inbox/decisions", { body }).catch((error: unknown) => {
      if (wanted === "undo" && mayMend(error)) undoings.current.push(body);
      throw error;
    });
    if (wanted !== "undo")
      undoings.current.push({ decision: "undo", of: outcome.id, items: body.items.toReversed() });
    return { ...outcome, decision: body.decision };
  }

  const { mutate } = useMutation({
    scope: { id: INBOX_KEY },
    mutationFn: send,
    onSuccess(result, wanted) {
      setDone(result);
      const restored = result.items.at(-1);
      if (wanted === "undo" && restored) show(restored.id);
    },
    onError(error, wanted) {
      setRefusal(error.message);
      if (wanted === "undo") setDone((last) => (mayMend(error) ? last : null));
      else if (mayMend(error)) setUnsent((earlier) => [...earlier, wanted]);
    },
    async onSettled(_result, _error, wanted) {
      void client.invalidateQueries({ queryKey: [INBOX_KEY, "item"] });
      await client.invalidateQueries({ queryKey: [INBOX_KEY, "list"] });
      if (wanted !== "undo")
        setLeaving((ids) => new Set([...ids].filter((id) => !wanted.items.includes(id))));
    },
  });

  function clear(): void {
    if (refusal) setRefusal(null);
    else setDone(null);
    setUnsent([]);
  }

  function retry(): void {
    clear();
    for (const decision of unsent) mutate(decision);
  }

  return {
    decide(decision, leaves) {
      if (leaves) setLeaving((ids) => new Set([...ids, ...decision.items]));
      mutate(decision);
    },
    undo: () => mutate("undo"),
    retry: unsent.length > 0 ? retry : null,
    leaving,
    done,
    refusal,
    clear,
  };
}
