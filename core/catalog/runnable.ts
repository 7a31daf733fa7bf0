import { z } from "zod";
import { exampleNameSchema, providerSourceSchema, versionSchema } from "./names";

export const STAND_INS = ["none", "moto", "kubernetes", "vault"] as const;

const text = z.string().max(60_000);
const word = z.string().trim().min(1).max(300);
const fileName = z
  .string()
  .max(200)
  .regex(/^\w[\w.-]*(\/\w[\w.-]*)*$/, "a path inside the run's folder, such as chart/Chart.yaml");

const commandFields = {
  /** Without it, the release under test. */
  with: versionSchema.optional(),
  /** An error does not make the run inconclusive. */
  mayFail: z.boolean().optional(),
};

const stepSchema = z.union([
  z.strictObject({
    run: z.enum(["apply", "plan", "refresh", "destroy", "validate"]),
    ...commandFields,
    refresh: z.boolean().optional(),
  }),
  z.strictObject({ run: z.literal("import"), ...commandFields, address: word, id: word }),
  z.strictObject({ edit: z.strictObject({ file: fileName.optional(), replace: text.min(1), with: text }) }),
  z.strictObject({ write: z.strictObject({ file: fileName, text }) }),
  /** A configuration that is applied with a state of its own. */
  z.strictObject({ elsewhere: text.min(1), with: versionSchema.optional() }),
  z.strictObject({
    request: z.strictObject({
      method: z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]),
      path: word.regex(/^\/\S*$/, "a path on the stand-in that starts with /"),
      headers: z.record(word, word).optional(),
      body: text.optional(),
    }),
  }),
]);

/** What one release did. */
export const runSchema = z.strictObject({
  version: versionSchema,
  outcome: z.enum(["reproduced", "clean"]),
  /** Such as "Terraform 1.15.5". */
  tool: word,
  /** Such as "moto 5.1.22". */
  standIn: word.optional(),
  date: z.iso.date(),
});

/**
 * What `repro.yaml` holds: a repro as steps that `kba verify` runs, and what the runs showed.
 * It is a file of its own so that `record.yaml` stays in format 1, which older commands read.
 */
export const runnableSchema = z.strictObject({
  standIn: z.enum(STAND_INS),
  /** The last step's output. The signatures that list it under `matches` judge a run. */
  example: exampleNameSchema,
  /** The example starts with `main.tf`. */
  withConfiguration: z.boolean().optional(),
  /** The first release of Terraform that can show the bug. */
  needsTerraform: versionSchema.optional(),
  /** Other providers that the configuration needs. */
  uses: z.record(providerSourceSchema, versionSchema).optional(),
  steps: z.array(stepSchema).min(1).max(30),
  runs: z.array(runSchema).max(500).default([]),
});

export type Runnable = z.infer<typeof runnableSchema>;
export type Step = Runnable["steps"][number];
export type CommandStep = Extract<Step, { run: string }>;
export type Run = z.infer<typeof runSchema>;
