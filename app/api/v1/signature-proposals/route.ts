import { actorOf } from "@/server/accounts/actor-of";
import { proposeFromPaste } from "@/server/editing/propose-from-paste";
import { proposalRequest } from "@/server/editing/requests";
import { route } from "@/server/http/route";

export const POST = route({ body: proposalRequest }, async ({ request, body }) =>
  proposeFromPaste(await actorOf(request), body.paste),
);
