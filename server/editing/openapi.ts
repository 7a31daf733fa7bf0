import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { jsonBody } from "../http/json-body";
import { recordSchema } from "@/core/catalog/record";
import { jsonResponse, problemResponses, SIGNED_IN } from "../http/openapi-parts";
import * as requests from "./requests";
import * as responses from "./responses";

const zip = { "application/zip": { schema: z.string().meta({ format: "binary" }) } };
const withRecord = { record: recordSchema };
const guarded = { tags: ["Editing"], security: SIGNED_IN };
const refusals = problemResponses(400, 401, 403, 404);

const recordWrite = {
  ...guarded,
  description:
    "For a maintainer of the record's provider. A 422 lists `problems`, each with its `place`. " +
    "A 409 means that `revision` is stale, and carries the `current` record and its `revision`.",
  requestParams: { path: requests.recordParams },
  responses: {
    200: jsonResponse("The record as saved.", responses.savedSchema),
    ...refusals,
    ...problemResponses(409, 422),
  },
};

export const paths: ZodOpenApiPathsObject = {
  "/api/v1/issues": {
    post: {
      ...guarded,
      operationId: "createIssue",
      summary: "Publish a new record",
      description:
        "Its id starts with `local-`. Examples are stored and shown as they are sent: redact them first.",
      requestBody: jsonBody(requests.createRequest.extend(withRecord)),
      responses: {
        201: jsonResponse("The record as saved.", responses.savedSchema),
        ...refusals,
        ...problemResponses(409, 422),
      },
    },
  },
  "/api/v1/issues/{id}": {
    put: {
      ...recordWrite,
      operationId: "updateIssue",
      summary: "Replace a record",
      requestBody: jsonBody(requests.updateRequest.extend(withRecord)),
    },
  },
  "/api/v1/issues/{id}/status": {
    post: {
      ...recordWrite,
      operationId: "updateIssueStatus",
      summary: "Set the resolution, and add or remove version events",
      requestBody: jsonBody(requests.statusRequest),
    },
  },
  "/api/v1/issues/{id}/withdraw": {
    post: {
      ...recordWrite,
      operationId: "withdrawIssue",
      summary: "Take a record out of diagnoses",
      requestBody: jsonBody(requests.withdrawRequest),
    },
  },
  "/api/v1/issues/{id}/revert": {
    post: {
      ...recordWrite,
      operationId: "revertIssue",
      summary: "Bring back an earlier revision as a new one",
      requestBody: jsonBody(requests.revertRequest),
    },
  },
  "/api/v1/issues/{id}/history": {
    get: {
      ...guarded,
      operationId: "getIssueHistory",
      summary: "Who changed what in a record",
      requestParams: { path: requests.recordParams, query: requests.historyQuery },
      responses: { 200: jsonResponse("Revisions, newest first.", responses.historySchema), ...refusals },
    },
  },
  "/api/v1/maintained-issues": {
    get: {
      ...guarded,
      operationId: "listMaintainedIssues",
      summary: "Your providers' records, withdrawn and duplicate ones included",
      requestParams: { query: requests.maintainedQuery },
      responses: {
        200: jsonResponse("Last changed first.", responses.maintainedSchema),
        ...problemResponses(400, 401),
      },
    },
  },
  "/api/v1/lint": {
    post: {
      ...guarded,
      operationId: "lintIssue",
      summary: "Check a record by the publishing rules, and save nothing",
      requestBody: jsonBody(requests.lintRequest.extend(withRecord)),
      responses: {
        200: jsonResponse("Empty if the record is sound.", responses.problemsSchema),
        ...refusals,
      },
    },
  },
  "/api/v1/playground": {
    post: {
      ...guarded,
      operationId: "trySignatures",
      summary: "Run signatures on examples, other records' look-alikes and the healthy plans",
      requestBody: jsonBody(requests.playgroundRequest),
      responses: {
        200: jsonResponse("One trial for each signature.", responses.playgroundSchema),
        ...refusals,
      },
    },
  },
  "/api/v1/signature-proposals": {
    post: {
      ...guarded,
      operationId: "proposeSignatures",
      summary: "Redact a paste and propose signatures for it, and save nothing",
      requestBody: jsonBody(requests.proposalRequest),
      responses: {
        200: jsonResponse("Best first.", responses.proposedSchema),
        ...problemResponses(400, 401, 413, 422),
      },
    },
  },
  "/api/v1/export": {
    get: {
      ...guarded,
      operationId: "exportIssues",
      summary: "Your providers' records in the content/ format",
      requestParams: { query: requests.exportQuery },
      responses: {
        200: { description: "A zip archive.", content: zip },
        ...refusals,
        ...problemResponses(422),
      },
    },
  },
  "/api/v1/import": {
    post: {
      ...guarded,
      operationId: "importIssues",
      summary: "Publish the records of a zip archive, all or none",
      requestParams: { query: requests.importQuery },
      requestBody: { required: true, content: zip },
      responses: {
        200: jsonResponse("Record ids.", responses.importedSchema),
        ...refusals,
        ...problemResponses(409, 413, 422),
      },
    },
  },
  "/api/v1/providers": {
    post: {
      ...guarded,
      operationId: "addProvider",
      summary: "Add a provider (admins)",
      requestBody: jsonBody(requests.providerRequest),
      responses: {
        201: jsonResponse("The provider, with no releases yet.", z.looseObject({ source: z.string() })),
        ...problemResponses(400, 401, 403, 409),
      },
    },
  },
  "/api/v1/providers/{namespace}/{name}/releases": {
    post: {
      ...guarded,
      operationId: "addReleases",
      summary: "Add releases to a provider (admins)",
      requestParams: { path: requests.providerParams },
      requestBody: jsonBody(requests.releasesRequest),
      responses: { 200: jsonResponse("Versions.", responses.addedReleasesSchema), ...refusals },
    },
  },
};
