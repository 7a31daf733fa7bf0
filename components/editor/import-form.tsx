"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Imported } from "@/server/editing/import-records";
import { ApiError, callApi } from "../api/call-api";
import { Button } from "../ui/button";
import { Field } from "../ui/field";
import { Link } from "../ui/link";
import { Spinner } from "../ui/loading";
import { Notice } from "../ui/notice";
import { useHydrated } from "../ui/use-hydrated";
import { counted, firstOf } from "@/core/text/wording";

interface Upload {
  file: File;
  /** What the person has seen and agreed to. Without it, nothing is saved. */
  seen?: Imported;
}

interface Outcome extends Imported {
  /** It is not what the person agreed to, so it is shown again. */
  isNew?: boolean;
}

async function upload({ file, seen }: Upload): Promise<Outcome> {
  const query = { dryRun: !seen, replace: Boolean(seen?.replaced.length), preview: seen?.preview };
  try {
    return await callApi("POST /api/v1/import", { query, body: file });
  } catch (error) {
    if (error instanceof ApiError && error.problem.now)
      return { ...(error.problem.now as Imported), isNew: true };
    throw error;
  }
}

function describeProvider({ source, details, releases }: NonNullable<Imported["providers"]>[number]): string {
  const added = releases.length > 0 ? [`releases ${firstOf(releases, 5).join(", ")}`] : [];
  const what = { new: ["new"], changed: ["changed details"], unchanged: [] }[details];
  return `${source}: ${[...what, ...added].join(", with ")}`;
}

export function ImportForm(): ReactNode {
  const { mutate, data, variables, error, isPending } = useMutation({ mutationFn: upload });
  const isReady = useHydrated();
  const isPreview = data?.preview !== undefined;
  const records = data ? data.created.length + data.replaced.length : 0;
  const providers = data?.providers ?? [];
  const changes = [
    ...(records > 0 ? [counted(records, "record")] : []),
    ...(providers.length > 0 ? [counted(providers.length, "provider")] : []),
  ];
  return (
    <div className="space-y-4">
      <Field
        label="Zip archive"
        hint="Every record in it must pass the publishing rules, or none is imported."
      >
        <input
          type="file"
          disabled={!isReady}
          accept=".zip,application/zip"
          className="block w-full file:mr-3 file:h-9 file:cursor-pointer file:rounded-md file:border file:border-line-strong/50 file:bg-surface file:px-3 file:font-medium"
          // A mended archive of the same name must count as a new choice.
          onClick={(event) => (event.currentTarget.value = "")}
          onChange={({ target }) => target.files?.[0] && mutate({ file: target.files[0] })}
        />
      </Field>
      {isPending && (
        <p role="status" className="flex items-center gap-2 text-muted">
          <Spinner /> Checking the records
        </p>
      )}
      {error && (
        <Notice tone="danger" role="alert" className="whitespace-pre-line wrap-anywhere">
          {error.message}
        </Notice>
      )}
      {data && (
        <>
          {data.isNew && (
            <Notice tone="warning" role="alert">
              Nothing was imported, because the portal has changed since your preview. This is the new one.
            </Notice>
          )}
          <Notice tone={isPreview ? "info" : "success"} role="status">
            {!isPreview ? "Imported" : changes.length > 0 ? "Ready to import" : "Nothing to import"}:{" "}
            {data.created.length} new, {data.replaced.length} replaced, {data.unchanged.length} unchanged.
          </Notice>
          <Ids title="Providers and releases" ids={providers.map(describeProvider)} linked={false} />
          <Ids title="New" ids={data.created} linked={!isPreview} />
          <Ids title="Replaced, with the stored text kept in the history" ids={data.replaced} linked />
          {isPreview && changes.length > 0 && (
            <Button variant="primary" onClick={() => mutate({ ...variables, seen: data })}>
              Import {changes.join(" and ")}
            </Button>
          )}
        </>
      )}
    </div>
  );
}

function Ids({ title, ids, linked }: { title: string; ids: string[]; linked: boolean }): ReactNode {
  if (ids.length === 0) return null;
  return (
    <div>
      <h3 className="font-medium">{title}</h3>
      <ul className="font-mono text-xs leading-6 wrap-anywhere">
        {ids.map((id) => (
          <li key={id}>{linked ? <Link href={`/maintain/records/${id}/history`}>{id}</Link> : id}</li>
        ))}
      </ul>
    </div>
  );
}
