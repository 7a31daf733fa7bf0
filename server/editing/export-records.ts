import type { z } from "zod";
import type { IssueRecord } from "@/core/catalog/record";
import { recordToFiles } from "@/core/catalog/record-files";
import { foreignOriginalProblems } from "@/core/lint/identity";
import { canMaintain, type Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { getProviders, requireProvider } from "../catalog/get-providers";
import { getRecords } from "../catalog/get-record";
import { db } from "../database/client";
import { AppError } from "../http/app-error";
import { MAX_ARCHIVED_RECORDS, type Files } from "../content/read-archive";
import { originalsOf } from "../records/related-records";
import { folderOf, providerFiles } from "./export-providers";
import type { exportQuery } from "./requests";

type Selection = z.output<typeof exportQuery>;

/**
 * A duplicate imports only beside the record that it repeats. Every portal has the bundled ones, but an
 * import takes another provider's record as an original only if it holds that record too.
 */
async function withOriginals(actor: Actor, records: IssueRecord[]): Promise<IssueRecord[]> {
  const originals = (await originalsOf(records)).filter(({ provider }) => canMaintain(actor, provider));
  const foreign = [...records, ...originals].flatMap((record) =>
    record.duplicateOf && foreignOriginalProblems(record, originals).length > 0 ? record.duplicateOf : [],
  );
  const where = { id: { in: originals.map(({ id }) => id), notIn: foreign } };
  const bundled = await db().bundledIssue.findMany({ where, select: { id: true } });
  const held = new Set([...records, ...bundled].map(({ id }) => id));
  return [...records, ...originals.filter(({ id }) => !held.has(id))];
}

/** The actor's records and what they need, as files under `content/`, ready to lay over a checkout. */
export async function exportRecords(actor: Actor, selection: Selection): Promise<Files> {
  requireSignedIn(actor);
  if (selection.provider) requireMaintainer(actor, (await requireProvider(selection.provider)).source);
  const selected = await getRecords({ id: { in: await selectIds(actor, selection) } });
  const records = await withOriginals(
    actor,
    selected.map(({ record }) => record),
  );
  const sources = new Set(records.map(({ provider }) => provider));
  for (const source of sources) requireMaintainer(actor, source);
  const providers = await getProviders();
  const takesAll = !selection.id && !selection.provider;
  const files: Files = {};
  for (const provider of providers) {
    if (sources.has(provider.source) || (takesAll && canMaintain(actor, provider.source)))
      Object.assign(files, providerFiles(provider, providers));
  }
  for (const record of records) {
    const folder = `content/issues/${folderOf(record.provider, providers)}/${record.id}`;
    for (const [path, text] of Object.entries(recordToFiles(record))) files[`${folder}/${path}`] = text;
  }
  return files;
}

async function selectIds(actor: Actor, { provider, id: named, changed }: Selection): Promise<string[]> {
  if (named) {
    const found = await db().issue.findMany({ where: { id: { in: named } }, select: { id: true } });
    const missing = named.find((id) => !found.some((row) => row.id === id));
    if (missing) throw new AppError(404, `No record has the id "${missing}".`);
  }
  const providers = provider ? [provider] : actor.role === "admin" || named ? null : actor.providers;
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT issues.id FROM issues LEFT JOIN bundled_issues AS bundled USING (id)
    WHERE (${providers === null} OR provider = ANY(${providers ?? []}::text[]))
      AND (${named === undefined} OR issues.id = ANY(${named ?? []}::text[]))
      AND (${!changed} OR issues.data::jsonb IS DISTINCT FROM bundled.data::jsonb)
    LIMIT ${MAX_ARCHIVED_RECORDS + 1}`;
  if (rows.length === 0) {
    throw new AppError(
      404,
      changed ? "No such record was made or edited in this portal." : "There is no such record to export.",
    );
  }
  if (rows.length > MAX_ARCHIVED_RECORDS) {
    throw new AppError(
      422,
      `An export holds ${MAX_ARCHIVED_RECORDS} records at most. Choose a provider or ids, or use a backup.`,
    );
  }
  return rows.map(({ id }) => id);
}
