import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { recordSchema } from "@/core/catalog/record";
import { jsonResponse, problemResponses } from "../http/openapi-parts";
import { MOST_MATCHES } from "./match-text";
import { FACETS, searchQuerySchema } from "./search-query";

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
    fixedIn,
  })
  .meta({ id: "ListedRecord" });

const resultSchema = z.object({
  items: z.array(listedRecordSchema),
  total: z.int(),
  offset: z.int(),
  next: z.string().nullable(),
  previous: z.string().nullable(),
  capped: z.boolean().meta({
    description: `The text matches over ${MOST_MATCHES} records; only that many are ranked and counted.`,
  }),
  loose: z.boolean().meta({ description: "No record has every word; these have at least half of them." }),
  corrections: z.array(z.object({ typed: z.string(), meant: z.string() })),
  counts: z.record(
    z.enum([...FACETS, "resource", "version"]),
    z.array(z.object({ value: z.string(), count: z.int() })),
  ),
});

const wholeRecordSchema = recordSchema.extend({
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

export const paths: ZodOpenApiPathsObject = {
  "/api/v1/issues": {
    get: {
      operationId: "searchIssues",
      summary: "Search and list records",
      description:
        "Best match first or, with no text, worst first. Duplicate and withdrawn records are left out.",
      requestParams: { query: searchQuerySchema },
      responses: { 200: jsonResponse("One page.", resultSchema), ...problemResponses(400) },
    },
  },
  "/api/v1/issues/{id}": {
    get: {
      operationId: "getIssue",
      summary: "Read a whole record",
      requestParams: { path: z.object({ id: z.string() }) },
      responses: {
        200: jsonResponse("The record.", wholeRecordSchema),
        307: { description: "It is a duplicate. `Location` is the record that it was merged into." },
        ...problemResponses(404),
      },
    },
  },
  "/api/v1/schema/record.json": {
    get: {
      operationId: "getRecordSchema",
      summary: "The JSON Schema of record.yaml, for editors",
      responses: { 200: jsonResponse("A JSON Schema.", z.looseObject({})), ...problemResponses() },
    },
  },
};
