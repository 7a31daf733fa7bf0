import { z } from "zod";
import type { Provider } from "@/core/catalog/catalog";
import type { IssueRecord } from "@/core/catalog/record";
import { blankRecord, idFromTitle } from "@/core/editing/draft";
import { withFix } from "@/core/editing/record-from-fix";
import { fixesOf, type Fix } from "@/core/fixes/fix";
import type { Actor } from "../accounts/actor";
import { requireMaintainer } from "../accounts/permissions";
import { getFacts } from "../facts/get-facts";
import { AppError } from "../http/app-error";
import { validate, validateQuery } from "../http/validate";
import { draftFromItem } from "../inbox/draft-from-item";
import { recordParams } from "./requests";

export interface RecordStart {
  record: IssueRecord;
  item?: { id: string; paste: string };
}

const fixQuery = z.object({
  provider: z.string(),
  type: z.string(),
  release: z.string(),
  fix: z.string().optional(),
});

async function requireFix(actor: Actor, query: URLSearchParams): Promise<Fix> {
  const { provider, type, release, fix: url = null } = validateQuery(fixQuery, query);
  requireMaintainer(actor, provider);
  const fix = fixesOf(await getFacts({ provider, type })).find(
    (each) => each.release === release && each.url === url,
  );
  if (!fix) throw new AppError(404, "The catalog has no such fix.");
  return fix;
}

async function fromItem(
  actor: Actor,
  blank: IssueRecord,
  providers: Provider[],
  itemId: string,
): Promise<RecordStart> {
  const {
    itemId: id,
    paste,
    provider,
    upstream,
    ...fields
  } = await draftFromItem(actor, validate(recordParams, { id: itemId }).id);
  const record = {
    ...blank,
    ...fields,
    id: idFromTitle(fields.title),
    // Where the item does not say, the maintainer must.
    provider: providers.find(({ source }) => source === provider)?.source ?? "",
    upstream: { ...blank.upstream, ...upstream },
  };
  return { record, item: { id, paste } };
}

/** What the editor opens with: a blank record, or one filled in from an inbox item, a fix or both. It is not valid yet. */
export async function startRecord(
  actor: Actor,
  providers: Provider[],
  query: URLSearchParams,
): Promise<RecordStart> {
  const blank = blankRecord(providers[0]?.source ?? "");
  const itemId = query.get("item");
  const start = itemId ? await fromItem(actor, blank, providers, itemId) : { record: blank };
  return query.has("release")
    ? { ...start, record: withFix(start.record, await requireFix(actor, query)) }
    : start;
}
