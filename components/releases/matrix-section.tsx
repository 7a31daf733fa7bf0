import type { ReactNode } from "react";
import type { Run } from "@/core/catalog/runnable";
import { stableVersions } from "@/core/versions/order";
import { carries } from "@/core/status/status";
import { bugsOf } from "@/core/status/upgrade";
import type { ListedRecord } from "@/server/search/listed-record";
import { EmptyState } from "../ui/empty-state";
import { Section } from "../ui/page";
import { Paged } from "../ui/paged";
import type { QueryValues } from "../ui/query-href";
import { counted } from "@/core/text/wording";
import { ReleaseMatrix } from "./release-matrix";
import type { Series } from "./series";

const ROWS = 25;

interface MatrixSectionProps {
  path: string;
  series: Series;
  records: ListedRecord[];
  runs: Record<string, Run[]>;
  page: QueryValues[string];
}

export function MatrixSection({ path, series, records, runs, page }: MatrixSectionProps): ReactNode {
  const versions = stableVersions(series.releases);
  const rows = bugsOf(records, []).filter(
    ({ versions: events }) =>
      events.some(({ version }) => series.releases.some((release) => release.version === version)) ||
      versions.some((version) => carries(events, version)),
  );
  const span = versions.length > 0 ? `, ${versions[0]} to ${versions.at(-1)}` : "";
  return (
    <Section
      id="matrix"
      title="Known issues by release"
      count={rows.length}
      description={`Records that touch these ${counted(versions.length, "stable release")}${span}. Worst first.`}
    >
      {rows.length > 0 ? (
        <Paged
          items={rows}
          size={ROWS}
          address={{ path, query: { series: series.key, page } }}
          parameter="page"
          anchor="matrix"
          label="Pages of the matrix"
        >
          {(shown) => <ReleaseMatrix path={path} records={shown} runs={runs} versions={versions} />}
        </Paged>
      ) : (
        <EmptyState title="No record touches these releases">
          That is a gap in what is known, not a clean bill of health.
        </EmptyState>
      )}
    </Section>
  );
}
