import { actorOf } from "@/server/accounts/actor-of";
import { route } from "@/server/http/route";
import { decideItems } from "@/server/inbox/decide-items";
import { decisionSchema } from "@/server/inbox/schemas";

export const POST = route({ body: decisionSchema }, async ({ request, body }) =>
  decideItems(await actorOf(request), body),
);
