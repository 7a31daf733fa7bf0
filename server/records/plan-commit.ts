import type { Provider } from "@/core/catalog/catalog";
import type { Problem } from "@/core/catalog/problem";
import { firstProblem } from "@/core/lint/lint-change";
import { checkEdits, type RecordEdit } from "./check-edits";
import type { MergeChange } from "./merge-rows";
import { settleMerges, type SettledEdit } from "./settle-merges";

export interface CommitPlan {
  /** Those that were asked for, in order, and then those that the rules of merging add. */
  edits: SettledEdit[];
  merges: MergeChange[];
  /** For each edit that was asked for. */
  problems: Problem[][];
}

/** What a commit would store, and refuse. `providers` stands in for the stored ones where it brings more. */
export async function planCommit(asked: readonly RecordEdit[], providers?: Provider[]): Promise<CommitPlan> {
  const { merges, ...settled } = await settleMerges(asked);
  const edits = [...settled.edits.values()];
  const found = await checkEdits(edits, providers);
  const problems = edits.slice(0, asked.length).map(({ record, faults = [] }, index) => [
    ...faults,
    ...(found[index] ?? []),
    ...edits.slice(asked.length).flatMap((survivor, more) => {
      const obstacle = survivor.absorbs === record.id && firstProblem(found[asked.length + more] ?? []);
      const message = `${survivor.record.id} cannot take this record over: ${obstacle}`;
      return obstacle ? [{ place: "duplicateOf", message }] : [];
    }),
  ]);
  return { edits, merges, problems };
}
