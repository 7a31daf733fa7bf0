import type { ReactNode } from "react";
import { fixNotes } from "@/core/status/fix-notes";
import type { Listing } from "@/core/status/listing";
import { InlineText } from "../ui/inline-text";
import { Link } from "../ui/link";
import { queryHref } from "../ui/query-href";
import { SeverityBadge, StatusBadge } from "./badges";
import { FixBadges } from "./fix-badges";
import { FixNotes } from "./fix-notes";
import { SYMPTOM_LABELS } from "./labels";
import { shownStatusAt } from "./shown-status";

interface RecordListProps {
  records: Listing[];
  /** Each link opens its record at this version. */
  version?: string;
  /** Also show each record's status at `version`. */
  showStatus?: boolean;
  /** Also show what each record says of the fix that this release has. */
  movingTo?: string;
}

function RecordRow({
  record,
  version,
  showStatus,
  movingTo,
}: { record: Listing } & Omit<RecordListProps, "records">): ReactNode {
  const [type, ...others] = record.resourceTypes;
  return (
    <li className="relative flex flex-col gap-x-6 gap-y-2 px-4 py-3 first:rounded-t-lg last:rounded-b-lg hover:bg-sunken/60 md:flex-row md:items-start">
      <div className="min-w-0 flex-1 space-y-1">
        <Link
          href={queryHref(`/issues/${record.id}`, { version })}
          className="font-medium after:absolute after:inset-0 hover:text-accent"
        >
          <InlineText>{record.title}</InlineText>
        </Link>
        <p className="text-xs text-muted">
          <span className="font-mono wrap-anywhere">{type}</span>
          {others.length > 0 && ` and ${others.length} more`} · {SYMPTOM_LABELS[record.symptom]}
        </p>
        {movingTo && <FixNotes notes={fixNotes(record.versions, movingTo)} />}
      </div>
      <div className="flex shrink-0 flex-wrap items-start gap-1.5">
        {showStatus && version && <StatusBadge status={shownStatusAt(record.versions, version)} />}
        <span className="flex md:w-28">
          <SeverityBadge severity={record.severity} />
        </span>
        <span className="flex flex-wrap items-start gap-1.5 md:min-w-36 md:flex-col">
          <FixBadges {...record} version={version ?? null} />
        </span>
      </div>
    </li>
  );
}

export function RecordList({ records, ...look }: RecordListProps): ReactNode {
  return (
    <ul className="card divide-y">
      {records.map((record) => (
        <RecordRow key={record.id} record={record} {...look} />
      ))}
    </ul>
  );
}
