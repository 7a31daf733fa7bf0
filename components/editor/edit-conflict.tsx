"use client";

import { type ReactNode, useState } from "react";
import { combineDrafts, type Choice } from "@/core/editing/combine-drafts";
import { toDraft } from "@/core/editing/draft";
import type { Saved } from "@/server/editing/save-edit";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Conflict } from "./conflict";
import { OverlapChoice } from "./overlap-choice";
import type { RecordEdit } from "./use-record-edit";

export function EditConflict({ edit, newer }: { edit: RecordEdit; newer: Saved }): ReactNode {
  const { base, publishing, restart } = edit;
  // Null until the person is asked.
  const [choices, setChoices] = useState<Record<string, Choice> | null>(null);
  const { draft, overlaps } = combineDrafts(
    toDraft(base.record),
    edit.draft,
    toDraft(newer.record),
    choices ?? {},
  );
  function combine(): void {
    restart(newer, draft);
    publishing.reset();
  }
  return (
    <Conflict message={publishing.error?.message ?? ""} base={base.record} theirs={newer.record}>
      <Button size="sm" onClick={overlaps.length > 0 ? () => setChoices({}) : combine}>
        Combine with my edit
      </Button>
      <Dialog
        open={choices !== null}
        onOpenChange={() => setChoices(null)}
        title="You both changed this"
        description="Choose what stays. Everything else is taken from both edits, and you can go on editing before you publish."
      >
        <div className="space-y-4">
          {overlaps.map((overlap) => (
            <OverlapChoice
              key={overlap.place}
              overlap={overlap}
              choice={choices?.[overlap.place]}
              choose={(choice) => setChoices({ ...choices, [overlap.place]: choice })}
            />
          ))}
          <Button
            variant="primary"
            disabled={overlaps.some(({ place }) => !choices?.[place])}
            onClick={combine}
          >
            Combine
          </Button>
        </div>
      </Dialog>
    </Conflict>
  );
}
