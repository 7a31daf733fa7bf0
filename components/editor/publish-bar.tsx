"use client";

import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { Input } from "../ui/field";
import { Link } from "../ui/link";
import { Spinner } from "../ui/loading";
import { Notice } from "../ui/notice";
import { newerRevision } from "./conflict";
import { EditConflict } from "./edit-conflict";
import { Failure, problemsOf, ProblemSummary } from "./problems";
import type { RecordEdit } from "./use-record-edit";

export function PublishBar({ edit }: { edit: RecordEdit }): ReactNode {
  const { base, isDirty, problems, note, setNote, publish, publishing } = edit;
  const { error, isPending, isSuccess } = publishing;
  const newer = base.revision > 0 ? newerRevision(error) : null;
  return (
    <form
      aria-label="Publish"
      className="sticky bottom-0 z-10 space-y-2 border-t bg-canvas py-3"
      onSubmit={(event) => {
        event.preventDefault();
        publish();
      }}
    >
      {newer ? <EditConflict edit={edit} newer={newer} /> : <ProblemSummary problems={problems} />}
      {!newer && problemsOf(error).length === 0 && <Failure error={error} />}
      {isSuccess && !isDirty && (
        <Notice tone="success" role="status">
          Published as revision {base.revision}.{" "}
          <Link href={`/issues/${base.record.id}`}>View the record</Link>
        </Notice>
      )}
      <div className="flex gap-2 lg:pl-66">
        <Input
          aria-label="Reason for the change"
          placeholder="Reason, for the history (optional)"
          maxLength={1000}
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
        <Button
          type="submit"
          variant="primary"
          disabled={isPending || newer !== null || (base.revision > 0 && !isDirty)}
        >
          {isPending && <Spinner />}
          Publish
        </Button>
      </div>
    </form>
  );
}
