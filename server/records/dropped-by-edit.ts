import type { Problem } from "@/core/catalog/problem";
import type { IssueRecord } from "@/core/catalog/record";
import { lacking } from "@/core/inbox/merge-rules";
import { getRecords } from "../catalog/get-record";

/** What an edit takes out that a merge brought. A commit would put it back, so an author is told instead. */
export async function droppedByEdit(before: IssueRecord, after: IssueRecord): Promise<Problem[]> {
  const duplicates = await getRecords({ duplicateOf: before.id, resolution: "duplicate" });
  return duplicates.flatMap(({ record: duplicate }) => {
    const { signatures, resourceTypes, threads } = lacking(after, duplicate, before);
    const problem = (place: string, what: string): Problem => ({
      place,
      message: `must keep ${what} while ${duplicate.id} is merged into this record; take it out of that record first, or undo the merge`,
    });
    return [
      ...signatures.map(({ because }) => problem("signatures", `the condition or examples of "${because}"`)),
      ...resourceTypes.map((type) => problem("resourceTypes", type)),
      ...threads.map((url) => problem("upstream.duplicates", url)),
    ];
  });
}
