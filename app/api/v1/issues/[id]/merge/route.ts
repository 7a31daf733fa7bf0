import { actorOf } from "@/server/accounts/actor-of";
import { idParams } from "@/server/accounts/schemas";
import { route } from "@/server/http/route";
import { mergeRecords, unmergeRecord } from "@/server/inbox/merge-records";
import { recordMergeSchema } from "@/server/inbox/schemas";

export const POST = route({ params: idParams, body: recordMergeSchema }, async ({ request, params, body }) =>
  mergeRecords(await actorOf(request), params.id, body.into),
);

export const DELETE = route({ params: idParams }, async ({ request, params }) =>
  unmergeRecord(await actorOf(request), params.id),
);
