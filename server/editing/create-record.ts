import type { z } from "zod";
import { LOCAL_PREFIX } from "@/core/editing/draft";
import type { Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { commitRecords } from "../records/commit-records";
import { transaction } from "../database/client";
import { acceptItemAsRecord } from "../inbox/accept-item-as-record";
import { refusal, requireWellFormed } from "../records/check-record";
import type { createRequest } from "./requests";
import type { Saved } from "./save-edit";

export async function createRecord(
  actor: Actor,
  { record: value, item, note }: z.output<typeof createRequest>,
): Promise<Saved> {
  requireSignedIn(actor);
  const record = requireWellFormed(value);
  requireMaintainer(actor, record.provider);
  if (!record.id.startsWith(LOCAL_PREFIX)) {
    const message = `must start with ${LOCAL_PREFIX}, so that no bundled record can ever have the same id`;
    throw refusal([{ place: "id", message }]);
  }
  async function commit(): Promise<Saved> {
    const change = { actor, action: "record.create", note };
    const [saved = record] = await commitRecords([{ base: null, record }], change);
    return { record: saved, revision: 1 };
  }
  if (!item) return commit();
  return transaction(async (tx) => {
    const saved = await commit();
    await acceptItemAsRecord(tx, actor, item, record.id);
    return saved;
  });
}
