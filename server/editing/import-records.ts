import { createHash } from "node:crypto";
import type { z } from "zod";
import type { Provider } from "@/core/catalog/catalog";
import type { IssueRecord } from "@/core/catalog/record";
import { isSame } from "@/core/editing/record-changes";
import { foreignOriginalProblems } from "@/core/lint/identity";
import { addedProblems } from "@/core/lint/lint-change";
import type { Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { getProviders } from "../catalog/get-providers";
import { getRecords } from "../catalog/get-record";
import type { Files } from "../content/read-archive";
import { transaction } from "../database/client";
import { AppError } from "../http/app-error";
import { refileWaiting } from "../inbox/refile-waiting";
import { COMMIT_TIMEOUT, storeCommit } from "../records/commit-records";
import { planCommit, type CommitPlan } from "../records/plan-commit";
import { runTask } from "../workers/run-task";
import { importRefusal, MAX_SHOWN } from "../workers/tasks/import-refusal";
import type { ImportEntry } from "../workers/tasks/read-import";
import { planProviders, storeProviders, type ProviderImport } from "./import-providers";
import type { importQuery } from "./requests";

export interface Imported {
  /** Record ids. */
  created: string[];
  replaced: string[];
  unchanged: string[];
  /** Only where an admin's import adds to them. */
  providers?: { source: string; details: ProviderImport["details"]; releases: string[] }[];
  /** Only of a dry run. It stands for what would change, and for the revisions that would be replaced. */
  preview?: string;
}

/** An export from before a record gained an optional file says nothing of it, so the stored one stays. */
function laidOver(stored: IssueRecord | undefined, record: IssueRecord): IssueRecord {
  const given = Object.entries(record).filter(([, value]) => value !== undefined);
  return { ...stored, ...Object.fromEntries(given) } as IssueRecord;
}

async function planRecords(
  actor: Actor,
  entries: ImportEntry[],
  providers: Provider[],
  advice?: string,
): Promise<CommitPlan> {
  const found = await getRecords({ id: { in: entries.map(({ record }) => record.id) } });
  for (const { record } of [...entries, ...found]) requireMaintainer(actor, record.provider);
  const stored = new Map(found.map((one) => [one.record.id, one]));
  const changed = entries.flatMap((entry) => {
    const base = stored.get(entry.record.id) ?? null;
    const record = laidOver(base?.record, entry.record);
    return isSame(record, base?.record) ? [] : [{ ...entry, base, record }];
  });
  const plan = await planCommit(
    changed.map(({ base, record }) => ({ base, record })),
    providers,
  );
  // A portal may hold a duplicate of another provider's record, and its export then has both.
  const held = entries.map(({ record }) => record);
  const faulty = changed
    .map(({ folder, files, record }, index) => ({
      folder,
      files,
      problems: addedProblems(foreignOriginalProblems(record, held), plan.problems[index] ?? []),
    }))
    .filter(({ problems }) => problems.length > 0);
  if (faulty.length > 0)
    throw importRefusal(await runTask("locateInFolders", faulty, { lane: "editing" }), advice);
  // What a merge has brought since is put back, and that may be all that differed.
  return { ...plan, edits: plan.edits.filter(({ base, record }) => !isSame(record, base?.record)) };
}

function outcomeOf(entries: ImportEntry[], { edits }: CommitPlan, added: ProviderImport[]): Imported {
  const written = new Set(edits.map(({ record }) => record.id));
  const providers = added.map(({ provider: { source }, details, releases }) => ({
    source,
    details,
    releases: releases.map(({ version }) => version),
  }));
  return {
    created: edits.flatMap(({ base, record }) => (base ? [] : record.id)),
    replaced: edits.flatMap(({ base, record }) => (base ? record.id : [])),
    unchanged: entries.flatMap(({ record: { id } }) => (written.has(id) ? [] : id)).sort(),
    ...(providers.length > 0 && { providers }),
  };
}

function previewOf({ edits }: CommitPlan, added: ProviderImport[]): string {
  const revisions = edits.map(({ base, record }) => `${record.id}@${base?.revision ?? 0}`).sort();
  return createHash("sha256")
    .update(JSON.stringify([revisions, added]))
    .digest("hex")
    .slice(0, 16);
}

/**
 * All of a zip archive or of files, or nothing. A record that differs from the stored one needs `replace`.
 * Providers and releases are taken from an admin only.
 */
export async function importRecords(
  actor: Actor,
  source: Files | Uint8Array,
  { replace, dryRun, preview }: z.output<typeof importQuery>,
): Promise<Imported> {
  requireSignedIn(actor);
  const { entries, providers, providerProblems } = await runTask("readImport", source, { lane: "editing" });
  const isAdmin = actor.role === "admin";
  if (isAdmin && providerProblems.length > 0) throw importRefusal(providerProblems);
  const offered = await planProviders(providers);
  const added = isAdmin ? offered : [];
  const advice =
    offered.length > added.length
      ? "It holds providers or releases that only an admin's import adds."
      : undefined;
  const known = [...added.map(({ provider }) => provider), ...(await getProviders())];
  const plan = await planRecords(actor, entries, known, advice);

  const result = outcomeOf(entries, plan, added);
  const now = { ...result, preview: previewOf(plan, added) };
  if (dryRun) return now;
  if (preview !== undefined && preview !== now.preview) {
    const detail = "Nothing was imported, because the portal has changed since the preview.";
    throw new AppError(409, detail, { members: { now } });
  }
  const differing = plan.edits.flatMap(({ base, record, absorbs }) => (base && !absorbs ? record.id : []));
  if (!replace && differing.length > 0) {
    const detail = `Nothing was imported, because these differ from the stored records: ${differing.slice(0, MAX_SHOWN).join(", ")}. Use replace to overwrite them.`;
    throw new AppError(409, detail, { members: { differing } });
  }
  await transaction(
    async () => {
      await storeProviders(actor, added);
      if (plan.edits.length > 0) await storeCommit(plan, { actor, action: "record.import" });
    },
    { timeout: COMMIT_TIMEOUT },
  );
  for (const { provider, details } of added)
    if (details !== "unchanged") await refileWaiting(actor, provider);
  return result;
}
