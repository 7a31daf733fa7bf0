"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { classNames } from "../ui/class-names";
import { InlineText } from "../ui/inline-text";
import { Loading, Spinner } from "../ui/loading";
import { Notice } from "../ui/notice";
import { type Example, PasteForm } from "./paste-form";
import { useDiagnosis } from "./use-diagnosis";

const Result = dynamic(() => import("./result").then((module) => module.Result), {
  loading: () => <Loading />,
});

function Progress({ fraction, onCancel }: { fraction: number; onCancel(): void }): ReactNode {
  return (
    <div className="card flex items-center gap-3 p-3">
      <Spinner />
      <span role="status" className="font-medium">
        {fraction < 1 ? "Reading" : "Matching"}
      </span>
      <progress
        aria-label="Share of the paste that is read"
        value={fraction}
        className="h-1.5 min-w-0 flex-1"
      />
      <Button size="sm" onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}

/** `children` introduce the product, and give way to an answer. */
export function DiagnosePage({
  examples,
  children,
}: {
  examples: Example[];
  children: ReactNode;
}): ReactNode {
  const { start, clear, setVersion, versions, progress, error, diagnosis } = useDiagnosis();
  const busy = diagnosis !== null || progress !== null;
  return (
    <div
      className={classNames(
        "mx-auto w-full space-y-6 px-4 sm:px-6",
        busy ? "max-w-7xl py-6" : "max-w-3xl py-10 sm:py-16",
      )}
    >
      <div className={busy ? "sr-only" : "space-y-3"}>
        <h1 className="text-3xl font-semibold tracking-tight text-balance sm:text-4xl">
          Is it you, or is it the provider?
        </h1>
        <p className="text-base text-muted">
          Paste what Terraform or OpenTofu printed. Learn whether a known provider bug is behind it, what to
          do today, and which release ends it.
        </p>
      </div>
      <noscript>
        <Notice tone="warning">
          Diagnosis runs in your browser, so it needs JavaScript. The known issues can be read without it.
        </Notice>
      </noscript>
      <PasteForm examples={examples} compact={busy} onDiagnose={start} onClear={clear} />
      {progress !== null && <Progress fraction={progress} onCancel={clear} />}
      {error && (
        <Notice tone="danger" role="alert">
          <InlineText>{error.message}</InlineText>
        </Notice>
      )}
      {diagnosis && (
        <Result key={diagnosis.worker.key} diagnosis={diagnosis} stated={versions} onVersion={setVersion} />
      )}
      {!busy && children}
    </div>
  );
}
