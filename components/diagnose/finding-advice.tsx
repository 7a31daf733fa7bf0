import type { ReactNode } from "react";
import { FixNotes } from "../records/fix-notes";
import { ReleaseStrip } from "../records/release-strip";
import { Disclosure } from "../ui/disclosure";
import { ExternalLink, Link } from "../ui/link";
import { Markdown } from "../ui/markdown";
import { queryHref } from "../ui/query-href";
import type { FindingProps } from "./finding-heading";
import { FindingWorkarounds } from "./finding-workarounds";

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-1.5">
      <h4 className="text-xs font-semibold tracking-wide text-muted uppercase">{title}</h4>
      {children}
    </div>
  );
}

/** A finding's cause and what to do about it. They are folded away while it is in doubt. */
export function FindingAdvice({ finding, catalog, version }: FindingProps): ReactNode {
  const { issue, guide, confidence, schemaChange, releaseNote, mayBeAnEdit, isOwnEdit } = finding;
  if (isOwnEdit || releaseNote?.upgradeTo === null) return null;
  const record = catalog.records.find(({ id }) => id === issue?.id);
  const releases = catalog.providers.find(({ source }) => source === record?.provider)?.releases ?? [];
  const isBug = issue?.resolution !== "not-a-bug";

  const explanation = (
    <div className="space-y-4">
      {(issue || finding.rootCause) && (
        <Part title={issue || schemaChange || guide ? "Why it happens" : "Usual cause"}>
          {finding.rootCause ? (
            <Markdown>{finding.rootCause}</Markdown>
          ) : (
            <p className="text-muted">The cause is not known.</p>
          )}
        </Part>
      )}
      {guide && (
        <Part title="How to confirm">
          <Markdown>{guide.confirm}</Markdown>
        </Part>
      )}
      {(issue || finding.workarounds.length > 0) && (
        <Part title="What to do today">
          <FindingWorkarounds workarounds={finding.workarounds} />
        </Part>
      )}
      {guide && (
        <p>
          <Link href={`/guides/${guide.id}`}>Read the guide</Link>
        </p>
      )}
      {record && issue && isBug && (
        <Part title="Releases">
          <p>
            {issue.fixedIn ? (
              <>
                Fixed in <strong>{issue.fixedIn}</strong>.{" "}
              </>
            ) : (
              "No stable release is known to fix it. "
            )}
            {issue.upgradeTo && issue.upgradeTo !== issue.fixedIn && (
              <>
                Move to <strong>{issue.upgradeTo}</strong>.
              </>
            )}
          </p>
          <FixNotes notes={issue.fixNotes} />
          <ReleaseStrip releases={releases} events={record.versions} current={version} />
        </Part>
      )}
      {releaseNote && (
        <p className="flex flex-wrap gap-x-4">
          {releaseNote.url && (
            <ExternalLink href={releaseNote.url} target="_blank">
              Read the fix
            </ExternalLink>
          )}
          <Link
            href={queryHref("/upgrade", {
              provider: releaseNote.provider,
              from: version,
              to: releaseNote.upgradeTo,
            })}
          >
            Check the upgrade
          </Link>
        </p>
      )}
      {schemaChange && (
        <p className="flex flex-wrap gap-x-4">
          {schemaChange.url && (
            <ExternalLink href={schemaChange.url} target="_blank">
              Notes of {schemaChange.version}
            </ExternalLink>
          )}
          <Link href={queryHref("/upgrade", { provider: schemaChange.provider })}>
            Check the whole configuration
          </Link>
        </p>
      )}
      {issue?.upstream[0] && (
        <p>
          <ExternalLink href={issue.upstream[0]} target="_blank">
            Upstream thread
          </ExternalLink>
        </p>
      )}
    </div>
  );

  if (mayBeAnEdit)
    return <Disclosure summary="If nobody made this change: cause and what to do">{explanation}</Disclosure>;
  if (confidence !== "low" || isOwnEdit === false) return explanation;
  return <Disclosure summary={releaseNote ? "What to do" : "Cause and what to do"}>{explanation}</Disclosure>;
}
