import { actorOf } from "@/server/accounts/actor-of";
import { recordParams, revertRequest } from "@/server/editing/requests";
import { revertRecord } from "@/server/editing/revert-record";
import { route } from "@/server/http/route";

export const POST = route({ params: recordParams, body: revertRequest }, async ({ request, params, body }) =>
  revertRecord(await actorOf(request), params.id, body),
);
