import { z } from "zod";
import { linkSchema, providerSourceSchema, recordIdSchema } from "@/core/catalog/record";
import { BULK_LIMIT, ITEM_KINDS, ITEM_STATES, ITEM_TEXT_LIMIT } from "@/core/inbox/vocabulary";
import { parseVersion } from "@/core/versions/order";

const REPORT_TEXT_LIMIT = 100_000;

export const providerSchema = z.string().trim().toLowerCase().pipe(providerSourceSchema);
const version = z
  .string()
  .refine((text) => parseVersion(text) !== null, "must be a whole version, such as 1.78.0")
  .overwrite((text) => parseVersion(text) ?? text);
const note = z.string().trim().max(4000).optional();
const title = z
  .string()
  .trim()
  .min(1)
  .max(300)
  .optional()
  .meta({ description: "By default, the first line." });

function submission(limit: number): z.ZodString {
  return z
    .string()
    .max(
      limit,
      `may have ${limit.toLocaleString("en")} characters; cut it down to the part that shows the bug`,
    )
    .regex(/\S/, "is empty");
}

export const reportSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("report"),
    text: submission(REPORT_TEXT_LIMIT),
    title,
    provider: z.string().trim().toLowerCase().max(120).nullish(),
    version: version.optional(),
  }),
  z.strictObject({ kind: z.enum(["still-happens", "fixed-for-me"]), record: recordIdSchema, version, note }),
  z.strictObject({
    kind: z.literal("workaround-worked"),
    record: recordIdSchema,
    workaround: z.int().min(0).meta({ description: "Its place among the record's workarounds, from 0." }),
    version: version.optional(),
    note,
  }),
]);

export const receiptSchema = z.object({ id: z.string(), regression: z.boolean() });
export const filingSchema = z.object({ id: z.string(), created: z.boolean() });

export const pastedThreadSchema = z.strictObject({
  text: submission(ITEM_TEXT_LIMIT),
  title,
  url: linkSchema
    .optional()
    .meta({ description: "Where the thread is. It is kept as a link, and not fetched." }),
  provider: providerSchema.optional(),
});

export const inboxQuerySchema = z.object({
  state: z.enum(ITEM_STATES).default("open"),
  kind: z.enum(ITEM_KINDS).optional(),
  provider: providerSchema.optional(),
  assignee: z.string().max(100).optional().meta({ description: "A person's id, `me` or `nobody`." }),
  q: z.string().trim().max(200).optional().meta({ description: "Part of the title or the thread's URL." }),
  limit: z.coerce.number().int().min(1).max(BULK_LIMIT).default(BULK_LIMIT),
  cursor: z.coerce.number().int().min(0).max(1e9).default(0),
});

const items = z.array(z.string().max(100)).min(1).max(BULK_LIMIT);

export const decisionSchema = z.discriminatedUnion("decision", [
  z.strictObject({
    decision: z.enum(["accept", "not-a-bug", "needs-information", "dismiss"]),
    items,
    note,
  }),
  z.strictObject({
    decision: z.literal("reopen"),
    items,
    note,
    seen: z.record(z.string(), z.iso.datetime().nullable()).optional().meta({
      description: "By item id, the `decidedAt` that you saw. An item that was decided since is refused.",
    }),
  }),
  z.strictObject({
    decision: z.literal("undo"),
    items,
    of: z.string().max(100).meta({ description: "The `id` in the answer to a decision of your own." }),
  }),
  z.strictObject({
    decision: z.literal("merge"),
    items,
    note,
    into: z
      .union([recordIdSchema, z.record(z.string(), recordIdSchema)])
      .meta({ description: "One record for all, or a record for each item's id." }),
  }),
  z.strictObject({ decision: z.literal("assign"), items, assignee: z.string().max(100).nullable() }),
  z.strictObject({ decision: z.literal("move"), items, provider: providerSchema }),
]);

export const recordMergeSchema = z.strictObject({ into: recordIdSchema });

export type VisitorReport = z.infer<typeof reportSchema>;
export type Receipt = z.infer<typeof receiptSchema>;
export type PastedThread = z.infer<typeof pastedThreadSchema>;
export type InboxQuery = z.infer<typeof inboxQuerySchema>;
export type Decision = z.infer<typeof decisionSchema>;
