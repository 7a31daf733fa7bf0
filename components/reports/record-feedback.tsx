"use client";

import { CircleCheck, CircleX, ThumbsUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { FeedbackKind } from "@/core/inbox/vocabulary";
import { parseVersion } from "@/core/versions/order";
import { callApi } from "../api/call-api";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Field, Textarea } from "../ui/field";
import { InlineText } from "../ui/inline-text";
import { Notice } from "../ui/notice";
import { type FormValues, RequestForm } from "../ui/request-form";
import { SINGLE_PRESSES } from "../ui/single-presses";
import { VersionField } from "./version-field";

interface RecordFeedbackProps {
  recordId: string;
  provider: string;
  workarounds: readonly { summary: string }[];
  /** Oldest first. */
  releases: readonly string[];
  /** The one that the reader checked. */
  version: string | null;
}

const CHOICES = [
  { kind: "still-happens", label: "Still happens", Icon: CircleX },
  { kind: "fixed-for-me", label: "Fixed for me", Icon: CircleCheck },
  { kind: "workaround-worked", label: "A workaround worked", Icon: ThumbsUp },
] as const;

export function RecordFeedback({
  recordId,
  provider,
  workarounds,
  releases,
  version,
}: RecordFeedbackProps): ReactNode {
  const [kind, setKind] = useState<FeedbackKind | null>(null);
  const [sent, setSent] = useState<{ regression: boolean } | null>(null);
  const [queried, setQueried] = useState<string | null>(null);
  const choices = CHOICES.filter((choice) => choice.kind !== "workaround-worked" || workarounds.length > 0);

  /** Asks once about a version that is probably a slip, since it may also be newer than the catalog. */
  function queryUnknown(given: string | null): void {
    if (!given || given === queried || releases.length === 0 || releases.includes(given)) return;
    setQueried(given);
    throw new Error(
      `${given} is not a release that the catalog knows; its newest is ${releases.at(-1)}. Correct it, or send again if it is right.`,
    );
  }

  async function send({ text }: FormValues): Promise<{ regression: boolean }> {
    queryUnknown(parseVersion(text("version") ?? ""));
    const shared = { record: recordId, version: text("version"), note: text("note") };
    return callApi("POST /api/v1/reports", {
      body:
        kind === "workaround-worked"
          ? { ...shared, kind, workaround: Number(text("workaround")) }
          : { ...shared, kind: kind ?? undefined },
    });
  }

  return (
    <div className="needs-script space-y-3" {...SINGLE_PRESSES}>
      <div className="flex flex-wrap gap-2">
        {choices.map((choice) => (
          <Button key={choice.kind} size="sm" onClick={() => setKind(choice.kind)}>
            <choice.Icon />
            {choice.label}
          </Button>
        ))}
      </div>
      <div role="status">
        {sent && (
          <Notice tone="success" title="Thank you">
            {sent.regression &&
              "That version should have the fix, so this is flagged as a possible regression. "}
            It shows here once a maintainer accepts it.
          </Notice>
        )}
      </div>
      <Dialog
        open={kind !== null}
        onOpenChange={() => setKind(null)}
        title={choices.find((choice) => choice.kind === kind)?.label ?? ""}
        description={`This goes to the maintainers of ${provider} on this portal. You need no account.`}
      >
        <RequestForm
          action="Send"
          send={send}
          onDone={(answer) => {
            setSent(answer);
            setKind(null);
          }}
        >
          {kind === "workaround-worked" && (
            <fieldset className="space-y-2">
              <legend className="mb-1.5 font-medium">Which one?</legend>
              {workarounds.map(({ summary }, index) => (
                <label key={index} className="flex items-start gap-2">
                  <input
                    type="radio"
                    name="workaround"
                    value={index}
                    required
                    defaultChecked={workarounds.length === 1}
                    className="mt-0.5 size-4 shrink-0"
                  />
                  <span className="line-clamp-3 min-w-0">
                    <InlineText>{summary}</InlineText>
                  </span>
                </label>
              ))}
            </fieldset>
          )}
          <VersionField required={kind !== "workaround-worked"} initial={version} />
          <Field label="Note (optional)" hint="Only maintainers read it. Leave out secrets.">
            <Textarea name="note" rows={3} maxLength={4000} />
          </Field>
        </RequestForm>
      </Dialog>
    </div>
  );
}
