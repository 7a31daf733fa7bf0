import { z } from "zod";
import { providerEntrySchema } from "@/core/catalog/provider-entry";
import {
  linkSchema,
  providerSourceSchema,
  recordIdSchema,
  recordSchema,
  versionEventSchema,
} from "@/core/catalog/record";
import { RESOLUTIONS } from "@/core/catalog/vocabulary";
import { parseVersion } from "@/core/versions/order";

/** What the editing routes accept. Records arrive unchecked, so that `parseRecord` can explain them. */

const line = z
  .string()
  .trim()
  .regex(/^[^\0\p{Surrogate}]*$/u, "holds bytes that are not text");
const note = line.max(1000).optional().meta({ description: "Why. Kept in the record's history." });
const revision = z.int().min(1).max(1e9).meta({ description: "The revision that the edit started from." });

export const recordParams = z.object({ id: line.max(200) });
export const providerParams = z.object({ namespace: line.max(200), name: line.max(200) });
export const releaseParams = providerParams.extend({ version: line.max(200) });

export const createRequest = z.strictObject({
  record: z.unknown(),
  item: line
    .max(100)
    .optional()
    .meta({ description: "An inbox item that the record answers. It is closed." }),
  note,
});

export const updateRequest = z.strictObject({ record: z.unknown(), revision, note });

export const lintRequest = z.strictObject({ record: z.unknown() });

const { pullRequest, commit } = recordSchema.shape.upstream.shape;

export const statusRequest = z.strictObject({
  revision,
  resolution: z.enum(RESOLUTIONS).exclude(["duplicate", "withdrawn"]),
  events: z.array(versionEventSchema).max(20).default([]).meta({ description: "Events to add." }),
  remove: z
    .array(versionEventSchema.pick({ event: true, version: true }))
    .max(200)
    .default([])
    .meta({ description: "Stored events that are wrong." }),
  pullRequest: pullRequest.unwrap().optional(),
  commit: commit.unwrap().optional(),
  note,
});

export const withdrawRequest = z.strictObject({ revision, reason: line.min(1).max(1000) });

export const revertRequest = z.strictObject({
  revision,
  to: z.int().min(1).max(1e9).meta({ description: "The revision whose content comes back." }),
  note,
});

export const historyQuery = z.object({
  before: z.coerce
    .number()
    .int()
    .min(1)
    .max(1e9)
    .optional()
    .meta({ description: "`next` of the last page." }),
});

/** The part of a record that its signatures need, so that they can be tried before the rest is written. */
export const playgroundRequest = recordSchema
  .pick({ provider: true, resourceTypes: true, examples: true })
  .extend({
    id: line.max(200).default(""),
    signatures: z
      .array(
        recordSchema.shape.signatures
          .unwrap()
          .element.pick({ confidence: true, distinctive: true, when: true }),
      )
      .max(20),
  });

export const exportQuery = z.object({
  provider: providerSourceSchema.optional(),
  id: z.array(recordIdSchema).max(200).optional(),
  changed: z.stringbool().default(false).meta({ description: "Only records made or edited in this portal." }),
});

export const importQuery = z.object({
  replace: z.stringbool().default(false).meta({ description: "Overwrite records that differ." }),
  dryRun: z.stringbool().default(false).meta({ description: "Check and report, but save nothing." }),
  preview: line
    .max(100)
    .optional()
    .meta({ description: "`preview` of a dry run. If anything else would now change, the answer is 409." }),
});

export const providerRequest = providerEntrySchema;

export const providerChanges = providerEntrySchema
  .omit({ source: true })
  .extend({ repository: linkSchema.nullable() })
  .partial();

const date = z.iso.date("must be a date such as 2025-05-31").nullable();

const releaseSchema = z.strictObject({
  version: z
    .string()
    .overwrite((version) => parseVersion(version) ?? version)
    .refine((version) => parseVersion(version) !== null, "must be a whole version, such as 1.78.0"),
  date: date.default(null),
});

export const releaseChanges = releaseSchema.extend({ date }).partial();

export const releasesRequest = z.strictObject({ releases: z.array(releaseSchema).min(1).max(5000) });

export const maintainedQuery = z.object({
  q: line.max(200).optional().meta({ description: "Words of the title, the id or a resource type." }),
  provider: providerSourceSchema.optional(),
  resolution: z.enum(RESOLUTIONS).optional(),
  page: z.coerce.number().int().min(1).max(100_000).default(1),
});

export const proposalRequest = z.strictObject({ paste: z.string().max(60_000) });
