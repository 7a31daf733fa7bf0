import type { ReactNode } from "react";
import { stringify } from "yaml";
import { placeLabel } from "@/core/catalog/place-name";
import type { RecordChange } from "@/core/editing/record-changes";

export function valueText(value: unknown): string {
  return (typeof value === "string" ? value : stringify(value, { lineWidth: 0 })).trimEnd();
}

export function ChangeList({ changes }: { changes: readonly RecordChange[] }): ReactNode {
  return (
    <dl className="space-y-2">
      {changes.map(({ place, before, after }, index) => (
        <div key={index} className="grid gap-x-4 gap-y-1 sm:grid-cols-[12rem_minmax(0,1fr)]">
          <dt className="py-1 text-xs wrap-anywhere text-muted">{placeLabel(place)}</dt>
          <dd className="overflow-hidden rounded-md border font-mono text-xs">
            <Side sign="−" word="Was" value={before} className="bg-danger-soft" />
            <Side sign="+" word="Now" value={after} className="bg-success-soft" />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Side({
  sign,
  word,
  value,
  className,
}: {
  sign: string;
  word: string;
  value: unknown;
  className: string;
}): ReactNode {
  if (value === null) return null;
  return (
    <p className={`flex gap-2 px-2 py-1 ${className}`}>
      <span aria-hidden>{sign}</span>
      <span className="sr-only">{word}: </span>
      <span className="min-w-0 whitespace-pre-wrap wrap-anywhere">{valueText(value)}</span>
    </p>
  );
}
