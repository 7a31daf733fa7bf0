import type { ReactNode } from "react";
import type { Candidate } from "@/core/inbox/item";
import { ConfidenceBadge, ResolutionBadge } from "../records/badges";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { InlineText } from "../ui/inline-text";
import { Link } from "../ui/link";
import { KeyHint } from "./key-hint";

function Ground({ by, confidence }: Candidate): ReactNode {
  if (by === "signature") return <ConfidenceBadge confidence={confidence} />;
  return by === "thread" ? <Badge tone="accent">Same thread</Badge> : <Badge>Similar text</Badge>;
}

export function LikelyDuplicates({
  candidates,
  merge,
}: {
  candidates: Candidate[];
  /** Absent while decisions apply to a selection. */
  merge?: (into: string) => void;
}): ReactNode {
  if (candidates.length === 0) return <p className="text-muted">No record is like it.</p>;
  return (
    <ol aria-label="Likely duplicates" className="divide-y rounded-md border">
      {candidates.map((candidate, index) => (
        <li key={candidate.id} className="flex items-start gap-3 px-3 py-2">
          <div className="min-w-0 flex-1 space-y-1">
            <Link href={`/issues/${candidate.id}`} target="_blank" className="font-medium hover:underline">
              <InlineText>{candidate.title}</InlineText>
            </Link>
            <div className="flex flex-wrap items-center gap-1.5 text-xs text-muted">
              <Ground {...candidate} />
              <ResolutionBadge resolution={candidate.resolution} fixedIn={candidate.fixedIn} />
              <span className="min-w-0">
                <InlineText>{candidate.reason}</InlineText>
              </span>
            </div>
          </div>
          {merge && (
            <Button
              size="sm"
              aria-label={`Merge into ${candidate.title}`}
              aria-keyshortcuts={String(index + 1)}
              onClick={() => merge(candidate.id)}
            >
              Merge
              <KeyHint>{String(index + 1)}</KeyHint>
            </Button>
          )}
        </li>
      ))}
    </ol>
  );
}
