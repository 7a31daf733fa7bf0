"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { Provider } from "@/core/catalog/catalog";
import type { IssueRecord, VersionEvent } from "@/core/catalog/record";
import type { Resolution } from "@/core/catalog/vocabulary";
import { pullRequestOf } from "@/core/editing/draft";
import { isSame } from "@/core/editing/record-changes";
import { patchRecord } from "@/core/editing/record-patch";
import { overwrittenBy, statusPatch, type StatusRequest } from "@/core/editing/status-patch";
import { versionProblems } from "@/core/lint/versions";
import type { Saved } from "@/server/editing/save-edit";
import { RESOLUTION_LABELS } from "../records/labels";
import { ReleaseStrip } from "../records/release-strip";
import { callApi } from "../api/call-api";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { Notice } from "../ui/notice";
import { Section } from "../ui/page";
import { useHydrated } from "../ui/use-hydrated";
import { fieldsOf } from "./binding";
import { Conflict, newerRevision } from "./conflict";
import { BLANK_EVENT, EventFields } from "./event-fields";
import { ChoiceField, optionsOf, TextField } from "./fields";
import { Failure } from "./problems";
import { ResumedWork } from "./resumed-work";
import { StoredEvents } from "./stored-events";
import { useKeptWork } from "./use-kept-work";

/** Null and undefined stand for "not touched", so that after a conflict the other edit shows through. */
interface Form {
  resolution: Resolution | null;
  event: VersionEvent;
  remove: VersionEvent[];
  pullRequest?: string;
  commit?: string;
}

const UNTOUCHED: Form = { resolution: null, event: BLANK_EVENT, remove: [] };
const CHOICES = optionsOf(RESOLUTION_LABELS).filter(
  ([value]) => value !== "duplicate" && value !== "withdrawn",
);

function requestOf(form: Form, record: IssueRecord): StatusRequest {
  const { event } = form;
  return {
    resolution: form.resolution ?? (record.resolution === "withdrawn" ? "open" : record.resolution),
    events: event.version ? [event] : [],
    remove: form.remove.map(({ event, version }) => ({ event, version })),
    // Text that is no number goes to the server, which says what is wrong with it.
    pullRequest:
      form.pullRequest === undefined ? undefined : (pullRequestOf(form.pullRequest) as number | null),
    commit: form.commit === undefined ? undefined : form.commit.trim() || null,
  };
}

function obstaclesTo(
  next: IssueRecord,
  { event, version, url, note }: VersionEvent,
  provider: Provider,
): string[] {
  const problems = versionProblems(next, provider);
  const isUnfinished = !version && (url || note || (event === "fixed" && problems.length > 0));
  if (isUnfinished) return ["Choose the release."];
  return problems.map(
    ({ place, message }) => `${place === "resolution" ? "The resolution " : ""}${message}.`,
  );
}

interface StatusFormProps {
  stored: Saved;
  /** Tells this person's unsaved form from any other. */
  keptAs: string;
  provider: Provider;
}

export function StatusForm({ stored, keptAs, provider }: StatusFormProps): ReactNode {
  const router = useRouter();
  const isReady = useHydrated();
  const [latest, setBase] = useState(stored);
  const base = stored.revision > latest.revision ? stored : latest;
  const [form, setForm] = useState(UNTOUCHED);
  const isResumed = useKeptWork(keptAs, form === UNTOUCHED ? null : form, setForm);
  const field = fieldsOf({ place: "", value: form, onChange: setForm });
  const { record, revision } = base;
  const change = requestOf(form, record);
  const next = patchRecord(record, statusPatch(record, change)).record;
  const isChanged = !isSame(next, record);
  const problems = obstaclesTo(next, form.event, provider);

  const saving = useMutation({
    mutationFn: (from: Saved) =>
      callApi("POST /api/v1/issues/{id}/status", {
        params: { id: record.id },
        body: {
          ...change,
          resolution: change.resolution as Exclude<Resolution, "duplicate" | "withdrawn">,
          revision: from.revision,
        },
      }),
    onSuccess: (saved) => {
      setBase(saved);
      setForm(UNTOUCHED);
      router.refresh();
    },
    onError: (error) => setBase(newerRevision(error) ?? base),
  });
  const newer = newerRevision(saving.error);

  function resolve(resolution: Resolution): void {
    const likely =
      resolution === "fixed" ? ({ event: "fixed", evidence: "changelog" } as const) : BLANK_EVENT;
    // Once a release is chosen, the evidence is the maintainer's word and stays.
    const { evidence } = form.event.version ? form.event : likely;
    setForm({ ...form, resolution, event: { ...form.event, event: likely.event, evidence } });
  }

  return (
    <form
      className="max-w-4xl space-y-6"
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate(base);
      }}
    >
      {isResumed && <ResumedWork discard={() => setForm(UNTOUCHED)} />}
      <fieldset className="card min-w-0 space-y-4 p-4" disabled={!isReady}>
        <div className="grid gap-4 sm:grid-cols-3">
          <ChoiceField
            place="resolution"
            value={change.resolution}
            onChange={resolve}
            label="Resolution"
            options={CHOICES}
          />
          {(change.resolution === "fixed" || change.resolution === "fix-merged") && (
            <>
              <TextField
                {...field("pullRequest")}
                value={form.pullRequest ?? String(record.upstream.pullRequest ?? "")}
                label="Fixing pull request"
              />
              <TextField
                {...field("commit")}
                value={form.commit ?? record.upstream.commit ?? ""}
                label="Fixing commit"
              />
            </>
          )}
        </div>
        <EventFields event={field("event")} releases={provider.releases} />
      </fieldset>
      <Section title={isChanged ? "Releases after saving" : "Releases now"}>
        <ReleaseStrip releases={provider.releases} events={next.versions} />
      </Section>
      {problems.map((problem, index) => (
        <Notice key={index} tone="warning" role="status">
          {problem}
        </Notice>
      ))}
      {overwrittenBy(record, change).map(({ field, was }) => (
        <Notice key={field} tone="warning" role="status" className="wrap-anywhere">
          Saving replaces the {field} that this event has: <q>{was}</q>. Leave your field empty to keep it.
        </Notice>
      ))}
      {newer && saving.variables ? (
        <Conflict message={saving.error?.message ?? ""} base={saving.variables.record} theirs={newer.record}>
          <p>
            {isChanged
              ? "The releases above now show your change on top of theirs. Save again if it still holds."
              : "Their change already says all that yours does."}
          </p>
        </Conflict>
      ) : (
        <Failure error={saving.error} />
      )}
      <div className="flex flex-wrap items-center gap-3">
        <Button
          type="submit"
          variant="primary"
          disabled={!isChanged || problems.length > 0 || saving.isPending}
        >
          Save status
        </Button>
        <p role="status">
          {saving.isSuccess && !isChanged && (
            <>
              Saved as revision {revision}. <Link href={`/issues/${record.id}`}>View the record</Link>
            </>
          )}
        </p>
      </div>
      <StoredEvents events={record.versions} remove={field("remove")} />
    </form>
  );
}
