import { actorOf } from "@/server/accounts/actor-of";
import { recoverAdmin } from "@/server/accounts/people";
import { recoverySchema } from "@/server/accounts/schemas";
import { route } from "@/server/http/route";

export const POST = route({ body: recoverySchema }, async ({ request, body }) =>
  recoverAdmin(await actorOf(request), body.email),
);
