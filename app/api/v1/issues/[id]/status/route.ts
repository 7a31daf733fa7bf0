import { actorOf } from "@/server/accounts/actor-of";
import { recordParams, statusRequest } from "@/server/editing/requests";
import { updateStatus } from "@/server/editing/update-status";
import { route } from "@/server/http/route";

export const POST = route({ params: recordParams, body: statusRequest }, async ({ request, params, body }) =>
  updateStatus(await actorOf(request), params.id, body),
);
