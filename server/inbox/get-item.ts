import { isDeepStrictEqual } from "node:util";
import type { IssueRecord } from "@/core/catalog/record";
import type { Item } from "@/core/inbox/item";
import { patchRecord } from "@/core/editing/record-patch";
import { isSubmission, isUndecided } from "@/core/inbox/vocabulary";
import { firstProblem } from "@/core/lint/lint-change";
import { fixInView } from "@/core/status/in-view";
import { statusAt } from "@/core/status/status";
import type { Actor } from "../accounts/actor";
import { requireProvider } from "../catalog/get-providers";
import type { StoredRecord } from "../catalog/get-record";
import { db } from "../database/client";
import { checkEdits } from "../records/check-edits";
import { analyseSubmission } from "./analyse-submission";
import { assignableTo } from "./assignable-to";
import { acceptancePatch, stalenessOf } from "./change-record";
import { replyTo } from "./reply-to";
import { listed, requireItem, wholeText, type StoredItem } from "./stored-item";
import { survivingRecord } from "./surviving-record";

async function judgement(
  item: StoredItem,
  record: IssueRecord | null,
): Promise<Pick<StoredItem, "candidates" | "regression" | "extracted">> {
  if (isSubmission(item.kind)) {
    const { candidates, regression, extracted } = await analyseSubmission({ ...item, text: wholeText(item) });
    return { candidates, regression, extracted: { ...item.extracted, fixes: extracted.fixes } };
  }
  const fixed = record !== null && statusAt(record.versions, item.version) === "fixed";
  return { candidates: [], regression: item.kind === "still-happens" && fixed, extracted: item.extracted };
}

/** The catalog moves on while an item waits: the record written a minute ago may be its duplicate. */
async function upToDate(item: StoredItem, record: IssueRecord | null): Promise<StoredItem> {
  if (!isUndecided(item.state)) return item;
  const data = await judgement(item, record);
  if (
    !isDeepStrictEqual(data, {
      candidates: item.candidates,
      regression: item.regression,
      extracted: item.extracted,
    })
  ) {
    await db().inboxItem.update({ where: { id: item.id }, data });
  }
  return { ...item, ...data };
}

async function preview(
  item: StoredItem,
  base: StoredRecord | null,
): Promise<Pick<Item, "effects" | "obstacle">> {
  if (!base || !isUndecided(item.state)) return { effects: [], obstacle: null };
  const { record } = base;
  const { record: patched, undo } = patchRecord(record, acceptancePatch(item, record));
  const effects = [
    ...(undo?.add?.versions ?? []).map(({ event, version }) => `Removes the event "${event} ${version}".`),
    ...(undo?.remove?.versions ?? []).map(
      ({ event, version, evidence }) => `Adds the event "${event} ${version}", with evidence "${evidence}".`,
    ),
  ];
  if (patched.resolution !== record.resolution) {
    effects.push(`Changes the resolution from "${record.resolution}" to "${patched.resolution}".`);
  }
  if (item.kind === "workaround-worked")
    effects.push("Counts one more person for this workaround on the record.");
  const problems = undo ? await checkEdits([{ base, record: patched, partial: true }]) : [];
  return { effects, obstacle: stalenessOf(item, record) ?? firstProblem(problems.flat()) };
}

async function summaryOf(
  { id, title, resolution, versions, provider }: IssueRecord,
  version: string | null,
): Promise<Item["record"]> {
  return {
    id,
    title,
    resolution,
    fixedIn: fixInView(versions, (await requireProvider(provider)).releases, version),
  };
}

export async function getItem(actor: Actor, id: string): Promise<Item> {
  const found = await requireItem(actor, id);
  const stored = found.recordId ? await survivingRecord(found.recordId) : null;
  const record = stored?.record ?? null;
  const item = await upToDate(found, record);
  const [summary] = await listed([item]);
  return {
    ...summary!,
    body: item.body,
    details: item.details,
    extracted: item.extracted,
    record: record && (await summaryOf(record, item.version)),
    ...(await preview(item, stored)),
    reply: await replyTo(item),
    assignable: await assignableTo(item.provider),
  };
}
