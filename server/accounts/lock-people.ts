import type { Db } from "../database/client";

const PEOPLE_LOCK = 72707401;

/** Puts changes to people in a row, so that there is one first admin and always a last one. */
export async function lockPeople(tx: Db): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${PEOPLE_LOCK}::bigint)`;
}
