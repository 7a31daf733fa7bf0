import { z } from "zod";
import { coverageSchema } from "@/core/catalog/catalog-schema";
import { FACT_KINDS, FACT_ORIGINS } from "@/core/catalog/fact";
import { BLAMES, GUIDE_TOPICS } from "@/core/catalog/vocabulary";
import { FINDING_KINDS, type Report } from "@/core/report/report";
import { BLOCK_KINDS } from "@/core/schema/names";

const strings = z.array(z.string());
const text = z.string().nullable();

const location = z.object({
  input: z.string(),
  line: z.int().optional(),
  endLine: z.int().optional(),
  pointer: z.string().optional().describe("RFC 6901, into a JSON input."),
});

const change = z.object({
  id: z.string().describe("The address, with a suffix only where a unit or deposed object repeats it."),
  address: z.string(),
  unit: z
    .string()
    .optional()
    .describe("A Terragrunt unit, an Atlantis project, or one of several plan files."),
  type: z.string(),
  action: z.enum(["create", "update", "delete", "replace", "read", "forget", "none"]),
  keepsOld: z
    .boolean()
    .optional()
    .describe("A replacement that forgets the old object, and destroys nothing."),
  forcesReplacement: strings,
  causedBy: text.describe("Id of the change at the root of the chain."),
  follows: z.string().optional().describe("Id of the change that this one follows directly."),
  deliberate: z.enum(["tainted", "requested", "triggered"]).optional(),
  location,
});

const issue = z.object({
  id: z.string(),
  title: z.string(),
  provider: z.string(),
  url: text,
  upstream: strings,
  resolution: z.string(),
  status: z.enum(["affected", "fixed", "not-affected", "unknown"]).describe("At the user's version."),
  fixedIn: text,
  upgradeTo: text.describe("The lowest stable release with the fix that brings in no other known issue."),
  fixNotes: z
    .array(z.object({ version: z.string(), note: z.string() }))
    .describe("What the record says of the fix in `upgradeTo`, else in `fixedIn`. Read it before moving."),
});

export const schemaChangeSchema = z.object({
  provider: z.string(),
  type: z.string().describe("`provider` for the provider's own block."),
  block: z.enum([...BLOCK_KINDS, "provider"]),
  path: text.describe("Dotted. Null for the type itself."),
  change: z.enum(FACT_KINDS),
  version: z.string().describe("The first release known to have the change."),
  after: text.describe("The last release known to lack it."),
  exact: z.boolean().describe("False where releases between those two were not read."),
  replacement: text,
  advice: text.describe("What to do instead. It is model-labelled."),
  origin: z.enum(FACT_ORIGINS),
  derivedBy: z.enum(["rule", "model"]),
  url: text,
});

const finding = z.object({
  kind: z.enum(FINDING_KINDS),
  blame: z
    .enum(BLAMES)
    .describe("`version`: the configuration or the state does not fit the provider's release."),
  mayBeAnEdit: z.boolean().optional().describe("A deliberate edit would look the same."),
  confidence: z.enum(["high", "medium", "low"]),
  severity: z.string(),
  title: z.string(),
  reason: z.string().describe("Why it matched."),
  addresses: strings,
  changeIds: strings,
  units: strings.optional().describe("The units in which it matched."),
  installedAs: z.string().optional().describe("The `-beta` twin whose version it was judged on."),
  attribute: text,
  locations: z.array(location),
  pattern: text.describe("On a known issue, its defect class."),
  rootCause: text,
  workarounds: z.array(
    z.object({ summary: z.string(), risk: z.string(), snippet: text, destructive: z.boolean().optional() }),
  ),
  issue: issue.nullable(),
  releaseNote: z
    .object({
      provider: z.string(),
      version: z.string(),
      url: text,
      derivedBy: z.enum(["rule", "model"]),
      type: z.string(),
      upgradeTo: text,
    })
    .optional(),
  schemaChange: schemaChangeSchema.optional(),
  guide: z
    .object({
      id: z.string(),
      topic: z.enum(GUIDE_TOPICS),
      confirm: z.string().describe("How to tell that this is the cause."),
      url: text,
    })
    .optional(),
});

const recommendation = z.object({
  provider: z.string(),
  units: strings.optional().describe("The units that should move, where their versions differ."),
  from: text,
  to: z.string(),
  fixes: strings,
  leaves: strings,
  brings: z.array(z.object({ id: z.string(), title: z.string() })),
  remains: z.array(z.object({ id: z.string(), title: z.string(), fixedIn: z.string() })).optional(),
  constraint: z.string(),
  skip: strings.describe("Releases that the constraint allows, and that bring a serious bug."),
  snippet: z.string(),
});

export const reportSchema = z
  .object({
    headline: z.string().describe("The answer in one sentence."),
    inputs: z.array(z.object({ name: z.string(), kinds: strings })),
    tool: z.object({ name: z.enum(["terraform", "opentofu"]), version: text }).nullable(),
    providers: z
      .array(z.object({ source: z.string(), version: text, unit: z.string().optional() }))
      .describe("Where units differ in a provider's version, it is listed once for each."),
    coverage: z.array(z.object({ provider: z.string(), holds: coverageSchema.nullable() })),
    catalog: z.object({ revision: z.string(), updated: z.string() }),
    complete: z.boolean().describe("False for a fragment, or a plan that is cut off or failed."),
    changes: z.array(change),
    findings: z.array(finding).describe("Best first."),
    recommendations: z.array(recommendation),
    unexplained: strings.describe("Change ids."),
    warnings: z.array(z.object({ code: z.string(), message: z.string() })),
  })
  .meta({
    id: "Diagnosis",
    description: "Fields may be added, and every set of values may grow.",
  }) satisfies z.ZodType<Report>;
