import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { inboxSchema, itemSchema, outcomeSchema } from "@/core/inbox/item";
import { idParams } from "../accounts/schemas";
import { jsonBody } from "../http/json-body";
import { jsonResponse, problemResponses, SIGNED_IN } from "../http/openapi-parts";
import * as schemas from "./schemas";

const guarded = { tags: ["Inbox"], security: SIGNED_IN };
const requestParams = { path: idParams };
const mergeState = jsonResponse(
  "The record.",
  z.object({ id: z.string(), duplicateOf: z.string().nullable() }),
);

export const paths: ZodOpenApiPathsObject = {
  "/api/v1/reports": {
    post: {
      operationId: "sendReport",
      tags: ["Inbox"],
      summary: "Report a bug, or say how a record holds for you",
      description: "It needs no account, and nothing of it is public until a maintainer accepts it.",
      requestBody: jsonBody(schemas.reportSchema),
      responses: {
        202: jsonResponse("It is in the inbox.", schemas.receiptSchema),
        ...problemResponses(400, 404, 413),
      },
    },
  },
  "/api/v1/inbox": {
    get: {
      operationId: "listInbox",
      ...guarded,
      summary: "List the items of your providers",
      requestParams: { query: schemas.inboxQuerySchema },
      responses: { 200: jsonResponse("One page.", inboxSchema), ...problemResponses(400, 401) },
    },
    post: {
      operationId: "pasteThread",
      ...guarded,
      summary: "File a thread from its text",
      requestBody: jsonBody(schemas.pastedThreadSchema),
      responses: {
        201: jsonResponse("The new item.", schemas.filingSchema),
        ...problemResponses(400, 401, 403, 409, 413, 422),
      },
    },
  },
  "/api/v1/inbox/{id}": {
    get: {
      operationId: "getInboxItem",
      ...guarded,
      summary: "An item, with what was extracted, its likely duplicates and a reply",
      requestParams,
      responses: { 200: jsonResponse("The item.", itemSchema), ...problemResponses(401, 403, 404) },
    },
  },
  "/api/v1/inbox/decisions": {
    post: {
      operationId: "decideInboxItems",
      ...guarded,
      summary: "Decide one item or many: all of them or none",
      description:
        "`accept` applies a visitor's word or a proposal to its record, takes the bundled side of a conflict, and marks a report or thread `confirmed`. To make a record of one, send its id as `item` to `POST /api/v1/issues`. `dismiss` keeps the local side of a conflict. `reopen` takes a decision back, with its change to the record.",
      requestBody: jsonBody(schemas.decisionSchema),
      responses: {
        200: jsonResponse("The items as they are now.", outcomeSchema),
        ...problemResponses(400, 401, 403, 404, 409, 422),
      },
    },
  },
  "/api/v1/issues/{id}/merge": {
    post: {
      operationId: "mergeRecord",
      ...guarded,
      summary: "Merge a record into another, which takes over its threads and signatures",
      requestParams,
      requestBody: jsonBody(schemas.recordMergeSchema),
      responses: { 200: mergeState, ...problemResponses(400, 401, 403, 404, 409, 422) },
    },
    delete: {
      operationId: "unmergeRecord",
      ...guarded,
      summary: "Undo a record's merge",
      requestParams,
      responses: { 200: mergeState, ...problemResponses(401, 403, 404, 409) },
    },
  },
};
