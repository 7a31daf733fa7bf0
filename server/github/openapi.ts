import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { idParams } from "../accounts/schemas";
import { jsonBody } from "../http/json-body";
import { jsonResponse, problemResponses, SIGNED_IN } from "../http/openapi-parts";
import { filingSchema } from "../inbox/schemas";
import { issueImportSchema, newWatchSchema, pollSchema, watchSchema } from "./schemas";

const guarded = { tags: ["GitHub"], security: SIGNED_IN };
const requestParams = { path: idParams };

export const paths: ZodOpenApiPathsObject = {
  "/api/v1/github/imports": {
    post: {
      operationId: "importGitHubIssue",
      ...guarded,
      summary: "File one GitHub issue with its comments, or bring its item up to date",
      requestBody: jsonBody(issueImportSchema),
      responses: {
        200: jsonResponse("The item that it already had.", filingSchema),
        201: jsonResponse("The new item.", filingSchema),
        ...problemResponses(400, 401, 403, 404, 410, 422, 502),
      },
    },
  },
  "/api/v1/github/watches": {
    get: {
      operationId: "listWatches",
      ...guarded,
      summary: "List the repositories that are polled for your providers",
      responses: {
        200: jsonResponse("The watches.", z.object({ items: z.array(watchSchema) })),
        ...problemResponses(401),
      },
    },
    post: {
      operationId: "startWatch",
      ...guarded,
      summary: "Poll a repository's issues into the inbox",
      requestBody: jsonBody(newWatchSchema),
      responses: {
        201: jsonResponse("The watch.", watchSchema),
        ...problemResponses(400, 401, 403, 404, 409),
      },
    },
  },
  "/api/v1/github/watches/{id}": {
    delete: {
      operationId: "stopWatch",
      ...guarded,
      summary: "Stop polling. Its items stay",
      requestParams,
      responses: { 204: { description: "Stopped." }, ...problemResponses(401, 403, 404) },
    },
  },
  "/api/v1/github/watches/{id}/poll": {
    post: {
      operationId: "pollWatch",
      ...guarded,
      summary: "Poll now, for up to 20 seconds",
      requestParams,
      responses: {
        200: jsonResponse(
          "What came in. `watch.error` names a failure, and `watch.unfinished` means that more is to come.",
          pollSchema,
        ),
        ...problemResponses(401, 403, 404, 409),
      },
    },
  },
};
