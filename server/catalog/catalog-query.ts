import { z } from "zod";

export const catalogQuery = z.object({
  provider: z
    .array(
      z
        .string()
        .max(200)
        .regex(/^[\w./-]+$/, "a provider such as hashicorp/aws"),
    )
    .max(100)
    .default([])
    .describe("Every record and note of this provider. Repeats."),
  resource: z
    .array(
      z
        .string()
        .max(120)
        .regex(/^[\w-]+$/, "a resource type such as aws_instance"),
    )
    .max(2000)
    .default([])
    .describe("The records and notes of this resource type, as well as those of `provider`. Repeats."),
  index: z
    .enum(["1", "true"])
    .optional()
    .describe("Only the patterns, and the providers without their releases."),
});
