import { z } from "zod";
import { linkSchema, providerSourceSchema } from "./record";

/** A provider as an admin types it, or as an import holds it. */
export const providerEntrySchema = z.strictObject({
  source: z
    .string()
    .trim()
    .toLowerCase()
    .overwrite((source) => source.replace(/^registry\.(terraform\.io|opentofu\.org)\//, ""))
    .pipe(providerSourceSchema),
  name: z
    .string()
    .trim()
    .regex(/^[^\0\p{Surrogate}]*$/u, "holds bytes that are not text")
    .min(1)
    .max(100),
  typePrefix: z
    .string()
    .trim()
    .max(60)
    .overwrite((prefix) => prefix.replace(/_$/, ""))
    .regex(/^[a-z0-9-]+$/, "must be what the resource types start with, such as aws"),
  repository: linkSchema.nullable().default(null),
});
