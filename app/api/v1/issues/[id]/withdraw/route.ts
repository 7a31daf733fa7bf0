import { actorOf } from "@/server/accounts/actor-of";
import { recordParams, withdrawRequest } from "@/server/editing/requests";
import { withdrawRecord } from "@/server/editing/withdraw-record";
import { route } from "@/server/http/route";

export const POST = route(
  { params: recordParams, body: withdrawRequest },
  async ({ request, params, body }) => withdrawRecord(await actorOf(request), params.id, body),
);
