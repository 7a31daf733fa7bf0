import type { Provider } from "@/core/catalog/catalog";
import type { IssueRecord } from "@/core/catalog/record";
import { raiseCatalogRevision } from "@/server/catalog/catalog-revision";
import { writeRecords } from "@/server/records/write-records";
import { loadContent } from "@/server/content/load-content";
import { mergeProvider } from "@/server/content-merge/merge-providers";
import { db, transaction } from "@/server/database/client";

/**
 * Generated records reuse the bundled ones' text, signatures and versions, so that they have their
 * size and their common words. A larger catalog has more resource types, not more records for each.
 */

const PROVIDERS = 20;
const RECORDS_PER_TYPE = 5;
const BATCH = 500;
const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((consonant) =>
  [..."aeiou"].map((vowel) => consonant + vowel),
);

const bundled = loadContent();

export function pick<T>(list: readonly T[], index: number): T {
  return list[index % list.length] as T;
}

/** A pronounceable word that no other number has. */
export function madeUpWord(number: number): string {
  return [0, 1, 2, 3]
    .map((place) => pick(SYLLABLES, Math.floor((number * 7919) / SYLLABLES.length ** place)))
    .join("");
}

export function generatedProvider(index: number): Provider {
  const name = `cloud${index % PROVIDERS}`;
  const { releases } =
    bundled.providers.find(({ source }) => source === "ibm-cloud/ibm") ?? pick(bundled.providers, 0);
  return { source: `generated/${name}`, name, typePrefix: name, repository: null, releases };
}

/** A copy's conditions look at its own type. If they named the template's, that type would gain a record with every copy. */
function onOwnType(signatures: IssueRecord["signatures"]): IssueRecord["signatures"] {
  const text = JSON.stringify(signatures, (key, value) =>
    key === "type" && value !== "*" ? undefined : value,
  );
  return JSON.parse(text) as IssueRecord["signatures"];
}

export function generatedRecord(index: number): IssueRecord {
  const template = pick(bundled.records, index);
  const group = Math.floor(index / RECORDS_PER_TYPE);
  const { source, typePrefix } = generatedProvider(group);
  return {
    ...template,
    id: `generated-${index}`,
    title: `${template.title} ${madeUpWord(index + 1)}`,
    provider: source,
    resourceTypes: [`${typePrefix}_${madeUpWord(group + 1_000_000)}`],
    signatures: onOwnType(template.signatures),
    upstream: {
      ...template.upstream,
      issue: `https://example.test/issues/${1_000_000 + index}`,
      duplicates: [],
    },
    resolution: ["duplicate", "withdrawn"].includes(template.resolution) ? "open" : template.resolution,
    duplicateOf: null,
  };
}

export async function seedGenerated(count: number): Promise<void> {
  await transaction(async (tx) => {
    for (let index = 0; index < PROVIDERS; index += 1) await mergeProvider(tx, generatedProvider(index));
  });
  await storeGenerated(count, generatedRecord);
}

export async function storeGenerated(count: number, recordAt: (index: number) => IssueRecord): Promise<void> {
  for (let start = 0; start < count; start += BATCH) {
    const records = Array.from({ length: Math.min(BATCH, count - start) }, (_, offset) =>
      recordAt(start + offset),
    );
    const change = { revision: 1, actor: { id: null, name: "Benchmark" }, action: "record.create" };
    await transaction(async (tx) => {
      await raiseCatalogRevision(tx);
      await writeRecords(
        tx,
        records.map((record) => ({ ...change, record })),
      );
    });
    if (process.stderr.isTTY)
      process.stderr.write(`\rStored ${start + records.length} of ${count} records\x1b[K\r`);
  }
  // Autovacuum would get to both within minutes, but during the measurement.
  await db().$executeRaw`VACUUM ANALYZE`;
  await db().$executeRaw`CHECKPOINT`;
}
