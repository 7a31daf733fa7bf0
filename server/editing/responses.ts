import { z } from "zod";
import { recordSchema } from "@/core/catalog/record";
import { signatureSchema } from "@/core/catalog/signature";
import type { AddedReleases } from "./add-releases";
import type { Imported } from "./import-records";
import type { MaintainedPage } from "./list-maintained";
import type { Proposed } from "./propose-from-paste";
import type { History } from "./record-history";
import type { Saved } from "./save-edit";
import type { Playground } from "./try-signatures";

/** What the editing routes answer, for the OpenAPI document. Each is held to its operation's type. */

const ids = z.array(z.string());

export const savedSchema = z
  .object({ record: recordSchema, revision: z.int() })
  .meta({ id: "SavedRecord" }) satisfies z.ZodType<Saved>;

export const problemsSchema = z.object({
  problems: z.array(z.object({ place: z.string(), message: z.string() })),
});

export const historySchema = z.object({
  revision: z.int(),
  items: z.array(
    z.object({
      revision: z.int(),
      at: z.iso.datetime(),
      actor: z.string(),
      action: z.string(),
      note: z.string().nullable(),
      changes: z.array(z.object({ place: z.string(), before: z.unknown(), after: z.unknown() })),
    }),
  ),
  next: z.int().nullable(),
}) satisfies z.ZodType<History>;

const firing = z.object({
  name: z.string(),
  confidence: z.enum(["high", "medium", "low"]),
  lines: z.array(z.int()),
});

export const playgroundSchema = z.object({
  tried: z.object({ lookalikes: z.int(), healthy: z.int() }),
  trials: z.array(
    z.object({
      examples: z.array(firing),
      alarms: z.array(firing.extend({ record: z.string().nullable(), excerpt: z.string().nullable() })),
      alarmCount: z.int(),
    }),
  ),
}) satisfies z.ZodType<Playground>;

export const maintainedSchema = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      provider: z.string(),
      resolution: z.string(),
      revision: z.int(),
      updated: z.iso.datetime(),
      updatedBy: z.string(),
    }),
  ),
  total: z.int(),
  next: z.int().nullable(),
}) satisfies z.ZodType<MaintainedPage>;

export const importedSchema = z.object({
  created: ids,
  replaced: ids,
  unchanged: ids,
  providers: z
    .array(z.object({ source: z.string(), details: z.enum(["new", "changed", "unchanged"]), releases: ids }))
    .optional()
    .meta({
      description: "Where an admin's import adds to them, with the releases that are new or get their date.",
    }),
  preview: z.string().optional().meta({ description: "Of a dry run. Send it with the import." }),
}) satisfies z.ZodType<Imported>;

export const addedReleasesSchema = z.object({ added: ids, known: ids }) satisfies z.ZodType<AddedReleases>;

export const proposedSchema = z.object({
  example: z.string(),
  proposals: z.array(
    signatureSchema.pick({ because: true, confidence: true, when: true }).extend({
      type: z.string().nullable(),
      attribute: z.string().nullable(),
      symptom: recordSchema.shape.symptom,
      lookalike: z.string(),
    }),
  ),
}) satisfies z.ZodType<Proposed>;
