import type { Run } from "@/core/catalog/runnable";
import { remember } from "../catalog/remember";
import { db } from "../database/client";

/** The runs of a provider's repros, by record. Callers must not alter them. */
export const providerRuns = remember(async (provider: string): Promise<Record<string, Run[]>> => {
  const rows = await db().$queryRaw<{ id: string; runs: string }[]>`
    SELECT id, data -> 'runnable' ->> 'runs' AS runs FROM issues
    WHERE provider = ${provider} AND data -> 'runnable' IS NOT NULL`;
  return Object.fromEntries(rows.map(({ id, runs }) => [id, JSON.parse(runs) as Run[]]));
});
