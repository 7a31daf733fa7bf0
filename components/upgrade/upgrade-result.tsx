import type { ReactNode } from "react";
import type { Listing } from "@/core/status/listing";
import { errorsIn } from "@/core/upgrade/schema-effects";
import type { UpgradeAnswer } from "@/core/upgrade/upgrade-answer";
import { breakingGroups, shownLists, type BugList } from "@/core/upgrade/upgrade-wording";
import { RecordList } from "../records/record-list";
import { InlineText } from "../ui/inline-text";
import { Notice } from "../ui/notice";
import { Section } from "../ui/page";
import { Paged, type PageAddress } from "../ui/paged";
import { queryHref } from "../ui/query-href";
import { ShowMore } from "../ui/show-more";
import { ReleasedFixList } from "./released-fix-list";
import { SchemaChangeList } from "./schema-change-list";
import { UpgradeSummary, type Count } from "./upgrade-summary";

const ROWS = 12;

const TONES: Record<BugList, string> = {
  introduced: "text-danger",
  mayBring: "text-warning",
  fixed: "text-success",
  mayFix: "text-ink",
  remaining: "text-warning",
  unknown: "text-ink",
};

interface UpgradeResultProps {
  answer: UpgradeAnswer<Listing>;
  /** Where the portal drew the answer, long lists have pages. In the browser they grow in place. */
  address?: PageAddress;
  /** Keeps the ids of several answers on one page apart. */
  idSuffix?: string;
}

interface ListProps<T> extends Pick<UpgradeResultProps, "address"> {
  id: string;
  title: string;
  description?: string;
  items: readonly T[];
  children(shown: T[]): ReactNode;
}

function List<T>({ id, title, description, items, address, children }: ListProps<T>): ReactNode {
  if (items.length === 0) return null;
  return (
    <Section id={id} title={title} count={items.length} description={description}>
      {address ? (
        <Paged items={items} size={ROWS} address={address} parameter={id} label={`Pages of “${title}”`}>
          {children}
        </Paged>
      ) : (
        <ShowMore items={items} step={ROWS} noun="item">
          {children}
        </ShowMore>
      )}
    </Section>
  );
}

export function UpgradeResult({ answer, address, idSuffix = "" }: UpgradeResultProps): ReactNode {
  const { provider, from, to, verdict, breaking, schemaChanges, basis, warnings } = answer;
  const lists = shownLists(answer).filter(({ name }) => verdict === "move" || name === "remaining");
  const counts: Count[] = [
    ...(basis.blocks > 0
      ? [
          {
            id: `schema-error${idSuffix}`,
            title: "Breaks",
            count: errorsIn(breaking).length,
            tone: "text-danger",
          },
        ]
      : []),
    ...lists.map(({ name, title, records }) => ({
      id: name + idSuffix,
      title,
      count: records.length,
      tone: TONES[name],
    })),
  ];
  const hrefTo = (version: string): string =>
    queryHref("/upgrade", { provider, from, to: version, resource: address?.query.resource });
  return (
    <>
      <UpgradeSummary answer={answer} counts={verdict === "move" ? counts : []} hrefTo={hrefTo} />
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          <InlineText>{warning}</InlineText>
        </Notice>
      ))}
      {breakingGroups(answer).map(({ title, uses }) => (
        <List
          key={title}
          id={`schema-${uses[0]?.level}${idSuffix}`}
          title={title}
          items={uses}
          address={address}
        >
          {(shown) => <SchemaChangeList changes={shown} />}
        </List>
      ))}
      <List
        id={`changes${idSuffix}`}
        title="Changes to your types"
        description="Add your configuration to see which of these it uses."
        items={schemaChanges}
        address={address}
      >
        {(shown) => <SchemaChangeList changes={shown} />}
      </List>
      {lists.map(({ name, title, meaning, records }) => (
        <List
          key={name}
          id={name + idSuffix}
          title={title}
          description={meaning}
          items={records}
          address={address}
        >
          {(shown) =>
            name === "fixed" || name === "mayFix" ? (
              <RecordList records={shown} version={from} movingTo={to} />
            ) : (
              <RecordList records={shown} version={to} />
            )
          }
        </List>
      ))}
      <List
        id={`fixes${idSuffix}`}
        title="Fixes to your types"
        description="Found in the provider's changelog and commits. Nobody has reviewed them."
        items={answer.releasedFixes}
        address={address}
      >
        {(shown) => <ReleasedFixList fixes={shown} />}
      </List>
    </>
  );
}
