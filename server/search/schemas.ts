import { z } from "zod";
import { guideSchema } from "@/core/catalog/guide";
import { recordSchema } from "@/core/catalog/record";
import { toldFactSchema } from "../facts/schemas";
import { MOST_MATCHES } from "./match-text";
import { FACETS } from "./search-query";

const fixedIn = z
  .string()
  .nullable()
  .meta({ description: "The first stable release that ends its latest range." });

export const listedRecordSchema = recordSchema
  .pick({
    id: true,
    title: true,
    provider: true,
    resourceTypes: true,
    attributes: true,
    symptom: true,
    severity: true,
    defectClass: true,
    resolution: true,
    versions: true,
  })
  .extend({
    url: z.url(),
    upstream: z.array(z.url()).meta({ description: "The thread and its duplicates." }),
    fixedIn: fixedIn.meta({
      description:
        "The first stable release that ends the range of the version asked about, else the latest range.",
    }),
  })
  .meta({ id: "ListedRecord" });

export const listedGuideSchema = guideSchema
  .pick({ id: true, title: true, topic: true, blame: true })
  .extend({ url: z.url().nullable() })
  .meta({ id: "ListedGuide" });

export const resultSchema = z.object({
  items: z.array(listedRecordSchema),
  total: z.int(),
  offset: z.int(),
  next: z.string().nullable(),
  previous: z.string().nullable(),
  capped: z.boolean().meta({
    description: `The text matches over ${MOST_MATCHES} records; only that many are ranked and counted.`,
  }),
  loose: z.boolean().meta({ description: "No record has every word; these have at least half of them." }),
  facts: z
    .array(toldFactSchema)
    .describe("On the first page: what releases changed in a type or an argument that `q` names."),
  guides: z.array(listedGuideSchema).describe("On the first page: the guides that `q` fits best."),
  corrections: z.array(z.object({ typed: z.string(), meant: z.string() })),
  counts: z.record(
    z.enum([...FACETS, "resource", "version"]),
    z.array(z.object({ value: z.string(), count: z.int() })),
  ),
});

export const wholeRecordSchema = recordSchema.extend({
  url: z.url(),
  fixedIn,
  revision: z.int().meta({ description: "Send it back with an edit." }),
  bundled: z
    .boolean()
    .meta({ description: "Compiled by a model from public sources, and not run against a cloud." }),
  updated: z.iso.datetime(),
  confirmations: z
    .array(z.int())
    .meta({ description: "For each workaround, how many people said that it worked." }),
});
