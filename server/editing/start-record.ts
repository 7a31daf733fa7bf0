import type { Provider } from "@/core/catalog/catalog";
import type { IssueRecord } from "@/core/catalog/record";
import { blankRecord, idFromTitle } from "@/core/editing/draft";
import type { Actor } from "../accounts/actor";
import { orRefusal } from "../http/or-refusal";
import { validate } from "../http/validate";
import { draftFromItem } from "../inbox/draft-from-item";
import { recordParams } from "./requests";

export type RecordStart = { record: IssueRecord; item?: { id: string; paste: string } } | { refusal: string };

/** What the editor opens with: a blank record, or one filled in from an inbox item. It is not valid yet. */
export async function startRecord(
  actor: Actor,
  providers: Provider[],
  itemId?: string,
): Promise<RecordStart> {
  const blank = blankRecord(providers[0]?.source ?? "");
  if (!itemId) return { record: blank };
  const draft = await orRefusal(() => draftFromItem(actor, validate(recordParams, { id: itemId }).id));
  if ("refusal" in draft) return draft;

  const { itemId: id, paste, provider, upstream, ...fields } = draft.value;
  const record = {
    ...blank,
    ...fields,
    id: idFromTitle(fields.title),
    provider: providers.find(({ source }) => source === provider)?.source ?? blank.provider,
    upstream: { ...blank.upstream, ...upstream },
  };
  return { record, item: { id, paste } };
}
