import { isSubmission } from "@/core/inbox/vocabulary";
import { requireProvider } from "../catalog/get-providers";
import type { Analysis } from "../workers/tasks/analyse-text";
import { analyseSubmission } from "./analyse-submission";
import { refuse, type ItemChange } from "./decisions";
import { wholeText, type StoredItem } from "./stored-item";

/** An item's text, and what it comes to under another provider. */
export interface PreparedMove {
  text: string;
  analysis: Analysis;
}

/** Reading can be slow, so it is done before the transaction, for which every other request may wait. */
export async function readUnder(
  item: StoredItem,
  { provider, version }: Pick<StoredItem, "provider" | "version">,
): Promise<PreparedMove> {
  const text = wholeText(item);
  return { text, analysis: await analyseSubmission({ ...item, text, provider, version }) };
}

/** The item keeps its version, unless the text gives that for the old provider and another for the new. */
export async function prepareMove(item: StoredItem, source: string): Promise<PreparedMove> {
  if (!isSubmission(item.kind)) refuse(item, "it belongs to its record's provider");
  const provider = (await requireProvider(source)).source;
  const there = await readUnder(item, { provider, version: null });
  if (!item.version || item.version === there.analysis.version) return there;
  const here = there.analysis.version ? await readUnder(item, { ...item, version: null }) : null;
  return here?.analysis.version === item.version ? there : readUnder(item, { ...item, provider });
}

export function move(item: StoredItem, prepared: PreparedMove | undefined): ItemChange {
  if (prepared?.text !== wholeText(item)) refuse(item, "it changed while it was being moved; try again", 409);
  return { ...prepared.analysis, assigneeId: null };
}
