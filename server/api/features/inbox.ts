import { z } from "zod";
import { inboxSchema, itemSchema, outcomeSchema } from "@/core/inbox/item";
import { idParams as params } from "../../accounts/schemas";
import { clientAddress } from "../../http/client-address";
import { decideItems } from "../../inbox/decide-items";
import { getItem } from "../../inbox/get-item";
import { listInbox } from "../../inbox/list-inbox";
import { mergeRecords, unmergeRecord } from "../../inbox/merge-records";
import { pasteThread } from "../../inbox/paste-thread";
import * as schemas from "../../inbox/schemas";
import { REPORT_LIMIT, takeReport } from "../../inbox/take-report";
import { operation } from "../operation";

const mergeState = ["The record.", z.object({ id: z.string(), duplicateOf: z.string().nullable() })] as const;

export const inbox = [
  operation(
    "POST /api/v1/reports",
    {
      id: "sendReport",
      access: "anyone",
      summary: "Report a bug, or say how a record holds for you",
      description: "It needs no account, and nothing of it is public until a maintainer accepts it.",
      limit: REPORT_LIMIT,
      body: schemas.reportSchema,
      bodyLimit: 1024 * 1024,
      status: 202,
      answer: ["It is in the inbox.", schemas.receiptSchema],
      errors: [404],
    },
    ({ request, body }) => takeReport(body, clientAddress(request)),
  ),
  operation(
    "GET /api/v1/inbox",
    {
      id: "listInbox",
      access: "maintainer",
      summary: "List the items of your providers",
      query: schemas.inboxQuerySchema,
      answer: ["One page.", inboxSchema],
    },
    ({ actor, query }) => listInbox(actor, query),
  ),
  operation(
    "POST /api/v1/inbox",
    {
      id: "pasteThread",
      access: "maintainer",
      summary: "File a thread from its text",
      body: schemas.pastedThreadSchema,
      status: 201,
      answer: ["The new item.", schemas.filingSchema],
      errors: [409, 422],
    },
    ({ actor, body }) => pasteThread(actor, body),
  ),
  operation(
    "GET /api/v1/inbox/{id}",
    {
      id: "getInboxItem",
      access: "maintainer",
      summary: "An item, with what was extracted, its likely duplicates and a reply",
      params,
      answer: ["The item.", itemSchema],
    },
    ({ actor, params: { id } }) => getItem(actor, id),
  ),
  operation(
    "POST /api/v1/inbox/decisions",
    {
      id: "decideInboxItems",
      access: "maintainer",
      summary: "Decide one item or many: all of them or none",
      description:
        "`accept` applies a visitor's word or a proposal to its record, takes the bundled side of a conflict, and marks a report or thread `confirmed`. To make a record of one, send its id as `item` to `POST /api/v1/issues`. `dismiss` keeps the local side of a conflict. `reopen` takes a decision back, with its change to the record. `undo` puts items back as they were before one of your own decisions of any kind, unless they have been decided since.",
      body: schemas.decisionSchema,
      answer: ["The items as they are now.", outcomeSchema],
      errors: [404, 409, 422],
    },
    ({ actor, body }) => decideItems(actor, body),
  ),
  operation(
    "POST /api/v1/issues/{id}/merge",
    {
      id: "mergeRecord",
      access: "maintainer",
      summary: "Merge a record into another, which takes over its threads and signatures",
      params,
      body: schemas.recordMergeSchema,
      answer: mergeState,
      errors: [409, 422],
    },
    ({ actor, params: { id }, body }) => mergeRecords(actor, id, body.into),
  ),
  operation(
    "DELETE /api/v1/issues/{id}/merge",
    {
      id: "unmergeRecord",
      access: "maintainer",
      summary: "Undo a record's merge",
      params,
      answer: mergeState,
      errors: [409],
    },
    ({ actor, params: { id } }) => unmergeRecord(actor, id),
  ),
];
