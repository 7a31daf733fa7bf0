import type { Actor } from "../accounts/actor";
import { writeAudit } from "../audit/write-audit";
import { transaction } from "../database/client";
import { getSync } from "./get-syncs";
import type { SyncRun } from "./sync-run";

/** Whichever instance runs it notices at its next heartbeat. What it has saved so far stays. */
export async function stopSync(actor: Actor, id: string): Promise<SyncRun> {
  const { provider } = await getSync(actor, id);
  await transaction(async (tx) => {
    const { count } = await tx.syncRun.updateMany({
      where: { id, state: "running" },
      data: { state: "stopped", runningFor: null },
    });
    const subject = { type: "provider", id: provider };
    if (count > 0) await writeAudit(tx, { actor, action: "provider.sync-stop", subject });
  });
  return getSync(actor, id);
}
