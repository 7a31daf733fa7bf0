import { z } from "zod";
import { recordSchema } from "@/core/catalog/record";
import { ARCHIVE_LIMIT, pack } from "../../editing/archive";
import { createRecord } from "../../editing/create-record";
import { exportRecords } from "../../editing/export-records";
import { importRecords } from "../../editing/import-records";
import { listMaintained } from "../../editing/list-maintained";
import { previewProblems } from "../../editing/preview-problems";
import { proposeFromPaste } from "../../editing/propose-from-paste";
import { recordHistory } from "../../editing/record-history";
import * as requests from "../../editing/requests";
import * as responses from "../../editing/responses";
import { revertRecord } from "../../editing/revert-record";
import { trySignatures } from "../../editing/try-signatures";
import { updateRecord } from "../../editing/update-record";
import { updateStatus } from "../../editing/update-status";
import { withdrawRecord } from "../../editing/withdraw-record";
import { readBody } from "../../http/read-body";
import { jsonBody, operation } from "../operation";

const zip = { "application/zip": { schema: z.string().meta({ format: "binary" }) } };
const withRecord = { record: recordSchema };

const recordWrite = {
  description:
    "For a maintainer of the record's provider. A 422 lists `problems`, each with its `place`. " +
    "A 409 means that `revision` is stale, and carries the `current` record and its `revision`.",
  params: requests.recordParams,
  answer: ["The record as saved.", responses.savedSchema],
  errors: [409, 422],
} as const;

export const editing = [
  operation(
    "POST /api/v1/issues",
    {
      id: "createIssue",
      access: "maintainer",
      summary: "Publish a new record",
      description:
        "Its id starts with `local-`. Examples are stored and shown as they are sent: redact them first.",
      body: requests.createRequest,
      describedBody: jsonBody(requests.createRequest.extend(withRecord)),
      status: 201,
      answer: recordWrite.answer,
      errors: [404, 409, 422],
    },
    ({ actor, body }) => createRecord(actor, body),
  ),
  operation(
    "PUT /api/v1/issues/{id}",
    {
      ...recordWrite,
      id: "updateIssue",
      access: "maintainer",
      summary: "Replace a record",
      body: requests.updateRequest,
      describedBody: jsonBody(requests.updateRequest.extend(withRecord)),
    },
    ({ actor, params: { id }, body }) => updateRecord(actor, id, body),
  ),
  operation(
    "POST /api/v1/issues/{id}/status",
    {
      ...recordWrite,
      id: "updateIssueStatus",
      access: "maintainer",
      summary: "Set the resolution, and add or remove version events",
      body: requests.statusRequest,
    },
    ({ actor, params: { id }, body }) => updateStatus(actor, id, body),
  ),
  operation(
    "POST /api/v1/issues/{id}/withdraw",
    {
      ...recordWrite,
      id: "withdrawIssue",
      access: "maintainer",
      summary: "Take a record out of diagnoses",
      body: requests.withdrawRequest,
    },
    ({ actor, params: { id }, body }) => withdrawRecord(actor, id, body),
  ),
  operation(
    "POST /api/v1/issues/{id}/revert",
    {
      ...recordWrite,
      id: "revertIssue",
      access: "maintainer",
      summary: "Bring back an earlier revision as a new one",
      body: requests.revertRequest,
    },
    ({ actor, params: { id }, body }) => revertRecord(actor, id, body),
  ),
  operation(
    "GET /api/v1/issues/{id}/history",
    {
      id: "getIssueHistory",
      access: "maintainer",
      summary: "Who changed what in a record",
      params: requests.recordParams,
      query: requests.historyQuery,
      answer: ["Revisions, newest first.", responses.historySchema],
    },
    ({ actor, params, query }) => recordHistory(actor, params.id, query.before),
  ),
  operation(
    "GET /api/v1/maintained-issues",
    {
      id: "listMaintainedIssues",
      access: "maintainer",
      summary: "Your providers' records, withdrawn and duplicate ones included",
      query: requests.maintainedQuery,
      answer: ["Last changed first.", responses.maintainedSchema],
    },
    ({ actor, query }) => listMaintained(actor, query),
  ),
  operation(
    "POST /api/v1/lint",
    {
      id: "lintIssue",
      access: "maintainer",
      summary: "Check a record by the publishing rules, and save nothing",
      body: requests.lintRequest,
      describedBody: jsonBody(requests.lintRequest.extend(withRecord)),
      answer: ["Empty if the record is sound.", responses.problemsSchema],
      errors: [404],
    },
    async ({ actor, body }) => ({ problems: await previewProblems(actor, body.record) }),
  ),
  operation(
    "POST /api/v1/playground",
    {
      id: "trySignatures",
      access: "maintainer",
      summary: "Run signatures on examples, other records' look-alikes and the healthy plans",
      body: requests.playgroundRequest,
      answer: ["One trial for each signature.", responses.playgroundSchema],
      errors: [404],
    },
    ({ actor, body }) => trySignatures(actor, body),
  ),
  operation(
    "POST /api/v1/signature-proposals",
    {
      id: "proposeSignatures",
      access: "maintainer",
      summary: "Redact a paste and propose signatures for it, and save nothing",
      body: requests.proposalRequest,
      answer: ["Best first.", responses.proposedSchema],
      errors: [422],
    },
    ({ actor, body }) => proposeFromPaste(actor, body.paste),
  ),
  operation(
    "GET /api/v1/export",
    {
      id: "exportIssues",
      access: "maintainer",
      summary: "Your providers' records in the content/ format",
      query: requests.exportQuery,
      otherAnswers: { 200: { description: "A zip archive.", content: zip } },
      errors: [404, 422],
    },
    async ({ actor, query }) =>
      new Response(pack(await exportRecords(actor, query)), {
        headers: {
          "content-type": "application/zip",
          "content-disposition": `attachment; filename="${query.id?.length === 1 ? query.id[0] : "records"}.zip"`,
          "cache-control": "no-store",
        },
      }),
  ),
  operation(
    "POST /api/v1/import",
    {
      id: "importIssues",
      access: "maintainer",
      summary: "Publish the records of a zip archive, all or none",
      description: "An admin's import adds the archive's providers and releases too.",
      query: requests.importQuery,
      describedBody: { required: true, content: zip },
      answer: ["Record ids.", responses.importedSchema],
      errors: [404, 409, 422],
    },
    async ({ request, actor, query }) => importRecords(actor, await readBody(request, ARCHIVE_LIMIT), query),
  ),
];
