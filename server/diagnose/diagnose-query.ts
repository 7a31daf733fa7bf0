import { z } from "zod";

export const diagnoseQuery = z.object({
  provider: z
    .array(z.string())
    .max(100)
    .default([])
    .describe("An installed provider, such as `ibm-cloud/ibm@1.77.1`. Overrides the paste. Repeats."),
});
