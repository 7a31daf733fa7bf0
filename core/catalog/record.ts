import { z } from "zod";
import { exampleNameSchema, providerSourceSchema, versionSchema } from "./names";
import { runnableSchema } from "./runnable";
import { signatureSchema, typePatternSchema } from "./signature";
import { DEFECT_CLASSES, EVIDENCE_KINDS, RESOLUTIONS, SEVERITIES, SYMPTOMS } from "./vocabulary";

export const RECORD_FORMAT = 1;

const line = z.string().trim().min(1).max(300);
const prose = z.string().trim().min(1).max(8000);
const code = z.string().min(1).max(60_000);

export const linkSchema = z.url({ protocol: /^https?$/ }).max(500);

export const recordIdSchema = z
  .string()
  .max(100)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "lower-case words joined by hyphens");

export { exampleNameSchema, providerSourceSchema, versionSchema };

export const versionEventSchema = z.strictObject({
  event: z.enum(["introduced", "seen", "fixed"]),
  version: versionSchema,
  evidence: z.enum(EVIDENCE_KINDS),
  url: linkSchema.nullable().default(null),
  note: prose.nullable().default(null),
});

export const workaroundSchema = z.strictObject({
  summary: prose,
  risk: prose,
  snippet: code.nullable().default(null),
  /** Valid on this version and later. */
  from: versionSchema.nullable().default(null),
  /** Valid on versions below this one. */
  before: versionSchema.nullable().default(null),
  /** Following it destroys or replaces a resource. */
  destructive: z.boolean().default(false),
});

const reproSchema = z.strictObject({
  steps: z.array(prose).min(1).max(20),
  expected: prose,
  actual: prose,
  /** `derived`: worked out from the provider's source. `reported`: as the thread tells it. */
  basis: z.enum(["run", "derived", "reported"]),
  /** The provider version on which `terraform validate` accepted the configuration. */
  validatedWith: versionSchema.nullable().default(null),
});

const upstreamSchema = z.strictObject({
  issue: linkSchema.nullable().default(null),
  duplicates: z.array(linkSchema).max(100).default([]),
  pullRequest: z.int().positive().nullable().default(null),
  commit: z
    .string()
    .regex(/^[0-9a-f]{7,40}$/, "a commit hash")
    .nullable()
    .default(null),
  /** Nothing upstream ties the fix to the issue; `notes` says what the link rests on. */
  inferred: z.boolean().default(false),
});

/** What `record.yaml` holds. */
export const recordFileSchema = z.strictObject({
  format: z.literal(RECORD_FORMAT),
  id: recordIdSchema,
  title: line,
  provider: providerSourceSchema,
  resourceTypes: z.array(typePatternSchema).min(1).max(60),
  attributes: z.array(line).max(40).default([]),
  symptom: z.enum(SYMPTOMS),
  severity: z.enum(SEVERITIES),
  defectClass: z.enum(DEFECT_CLASSES).nullable().default(null),
  summary: prose,
  /** Null where the cause is not known. */
  rootCause: prose.nullable(),
  repro: reproSchema,
  workarounds: z.array(workaroundSchema).max(20).default([]),
  resolution: z.enum(RESOLUTIONS),
  duplicateOf: recordIdSchema.nullable().default(null),
  versions: z.array(versionEventSchema).max(200).default([]),
  upstream: upstreamSchema,
  /** The strongest kind of evidence for the record as a whole. */
  evidence: z.enum(EVIDENCE_KINDS),
  notes: prose.nullable().default(null),
  signatures: z.array(signatureSchema).max(20).default([]),
});

/** A whole record: `record.yaml` with the files beside it. */
export const recordSchema = recordFileSchema.extend({
  /** `main.tf`. */
  configuration: code,
  /** The files of `examples/`, by name. */
  examples: z.record(exampleNameSchema, code).default({}),
  /** `repro.yaml`. */
  runnable: runnableSchema.optional(),
});

export type IssueRecord = z.infer<typeof recordSchema>;
export type VersionEvent = z.infer<typeof versionEventSchema>;
export type Workaround = z.infer<typeof workaroundSchema>;
