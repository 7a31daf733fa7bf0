import type { ZodOpenApiPathsObject } from "zod-openapi";
import { problemResponses } from "../http/openapi-parts";

export const paths: ZodOpenApiPathsObject = {
  "/api/v1/backup": {
    get: {
      operationId: "downloadBackup",
      tags: ["Operation"],
      summary: "The whole database, as `kba backup` takes it",
      description: "Only the owner token in the portal's data folder is accepted.",
      security: [{ token: [] }],
      responses: {
        200: { description: "The backup.", content: { "application/gzip": {} } },
        ...problemResponses(401, 403),
      },
    },
  },
};
