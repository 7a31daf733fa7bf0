import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { jsonResponse, problemResponses, SIGNED_IN } from "../http/openapi-parts";
import { SYNC_STATES, type SyncRun } from "./sync-run";

export const syncRequestSchema = z.strictObject({
  provider: z.string().min(1).max(200).meta({ example: "ibm-cloud/ibm" }),
  repository: z
    .string()
    .min(1)
    .max(2000)
    .optional()
    .meta({ description: "A git URL or an absolute path. Accepted with the owner token only." }),
});

export const syncParamsSchema = z.object({ id: z.uuid() });

const runSchema = z
  .object({
    id: z.uuid(),
    provider: z.string(),
    state: z.enum(SYNC_STATES),
    startedBy: z.string(),
    startedAt: z.iso.datetime(),
    finishedAt: z.iso.datetime().nullable(),
    progress: z.object({
      step: z.enum(["fetching", "releases", "fixes", "notes"]),
      detail: z.string(),
      done: z.int(),
      total: z.int().meta({ description: "0 where the step has no count." }),
    }),
    result: z
      .object({
        addedReleases: z.array(z.string()),
        skippedTags: z.array(z.string()),
        records: z.array(
          z.object({
            id: z.string(),
            outcome: z.enum(["agrees", "updated", "proposed", "unreleased", "unknown"]),
            detail: z.string(),
          }),
        ),
        notes: z.int(),
      })
      .nullable(),
    error: z.string().nullable(),
  })
  .meta({ id: "SyncRun" }) satisfies z.ZodType<SyncRun>;

const listSchema = z.object({
  items: z.array(
    z.object({
      provider: z.string(),
      name: z.string(),
      configured: z.boolean(),
      latest: runSchema.nullable(),
    }),
  ),
});

const operation = { tags: ["Sync"], security: SIGNED_IN };
const oneRun = {
  ...operation,
  requestParams: { path: syncParamsSchema },
  responses: { 200: jsonResponse("The run.", runSchema), ...problemResponses(400, 401, 403, 404) },
};

export const paths: ZodOpenApiPathsObject = {
  "/api/v1/syncs": {
    get: {
      ...operation,
      operationId: "listSyncs",
      summary: "The latest sync of each provider that you maintain",
      responses: { 200: jsonResponse("One entry for each provider.", listSchema), ...problemResponses(401) },
    },
    post: {
      ...operation,
      operationId: "startSync",
      summary: "Start reading a provider's git repository",
      requestBody: { content: { "application/json": { schema: syncRequestSchema } } },
      responses: {
        202: jsonResponse("The run, which goes on in the background.", runSchema),
        ...problemResponses(400, 401, 403, 404, 409, 422),
      },
    },
  },
  "/api/v1/syncs/{id}": {
    get: { ...oneRun, operationId: "getSync", summary: "A sync's progress or result" },
    delete: { ...oneRun, operationId: "stopSync", summary: "Stop a sync" },
  },
};
