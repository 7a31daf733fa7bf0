import type { Actor } from "../accounts/actor";
import { requireSignedIn } from "../accounts/permissions";
import { databaseSource } from "../delivery/database-source";
import { runTask } from "../workers/run-task";
import type { Proposed } from "../workers/tasks/propose";

export type { Proposed };

/** For API clients. The editor does the same in the page, so that its paste is never sent. */
export async function proposeFromPaste(actor: Actor, paste: string): Promise<Proposed> {
  requireSignedIn(actor);
  return runTask("propose", paste, { lane: "editing", host: databaseSource });
}
