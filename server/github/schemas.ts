import { z } from "zod";
import { providerSchema } from "../inbox/schemas";

const time = z.iso.datetime();

export const issueImportSchema = z.strictObject({
  url: z.string().trim().min(1).max(500),
  provider: providerSchema
    .optional()
    .meta({ description: "By default, the provider whose repository it is." }),
});

export const newWatchSchema = z.strictObject({
  provider: providerSchema,
  repository: z
    .string()
    .trim()
    .max(300)
    .optional()
    .meta({ description: "`owner/name`. By default, the provider's own." }),
  label: z
    .string()
    .trim()
    .min(1)
    .max(100)
    .optional()
    .meta({ description: "Take only issues with this label." }),
  days: z.int().min(0).max(10_000).default(7).meta({ description: "How far back the first poll looks." }),
});

export const watchSchema = z
  .object({
    id: z.string(),
    provider: z.string(),
    repository: z.string(),
    label: z.string().nullable(),
    polledAt: time.nullable().meta({ description: "When a pass last finished." }),
    unfinished: z.boolean(),
    pausedUntil: time.nullable(),
    error: z.string().nullable(),
  })
  .meta({ id: "Watch" });

export const pollSchema = z.object({ filed: z.int(), updated: z.int(), watch: watchSchema });

export type NewWatch = z.infer<typeof newWatchSchema>;
export type Watch = z.infer<typeof watchSchema>;
export type Poll = z.infer<typeof pollSchema>;
