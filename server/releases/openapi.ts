import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { jsonResponse, problemResponses } from "../http/openapi-parts";
import { listedRecordSchema } from "../search/openapi";
import { upgradeQuerySchema } from "./check-upgrade";
import { presetQuerySchema } from "./renovate-preset";

const records = (description: string): z.ZodType => z.array(listedRecordSchema).meta({ description });

const upgradeSchema = z.object({
  provider: z.string(),
  from: z.string(),
  to: z.string(),
  fixed: records("`to` is free of these; `from` has them or may have."),
  introduced: records("`from` is free of these; `to` has them, or has no known fix."),
  remaining: records("`to` has these; `from` has them or may have."),
  unknown: records("The evidence does not reach `to`."),
  recommended: z.string().nullable().meta({
    description: "The lowest stable release from `to` on that brings no known issue, else the least harmful.",
  }),
  brings: records("What `recommended` brings all the same."),
  constraint: z.string().nullable(),
  basis: z.object({ records: z.int(), latestRelease: z.string().nullable() }),
  warnings: z.array(z.string()),
});

const releaseSchema = z.object({ version: z.string(), date: z.iso.date().nullable() });

const providerSchema = z.object({
  source: z.string(),
  name: z.string(),
  typePrefix: z.string(),
  repository: z.string().nullable(),
  releases: z.array(releaseSchema),
  latest: releaseSchema.nullable(),
  records: z.int(),
  unfixed: z.int(),
});

export const paths: ZodOpenApiPathsObject = {
  "/api/v1/upgrade": {
    get: {
      operationId: "checkUpgrade",
      summary: "What a provider upgrade fixes and brings",
      description: "Each list is worst first. Empty lists do not mean that the upgrade is safe: see `basis`.",
      requestParams: { query: upgradeQuerySchema },
      responses: { 200: jsonResponse("The comparison.", upgradeSchema), ...problemResponses(400, 404) },
    },
  },
  "/api/v1/providers": {
    get: {
      operationId: "listProviders",
      summary: "List providers with their releases",
      responses: {
        200: jsonResponse("Every provider.", z.object({ items: z.array(providerSchema) })),
        ...problemResponses(),
      },
    },
  },
  "/api/v1/renovate.json": {
    get: {
      operationId: "getRenovatePreset",
      summary: "A Renovate preset that holds back releases with destructive bugs",
      requestParams: { query: presetQuerySchema },
      responses: { 200: jsonResponse("The preset.", z.looseObject({})), ...problemResponses(400, 404) },
    },
  },
};
