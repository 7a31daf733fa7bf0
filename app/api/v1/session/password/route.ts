import { actorOf } from "@/server/accounts/actor-of";
import { passwordChangeSchema } from "@/server/accounts/schemas";
import { changePassword, SIGN_IN_LIMIT } from "@/server/accounts/sessions";
import { route } from "@/server/http/route";

export const PUT = route({ body: passwordChangeSchema, limit: SIGN_IN_LIMIT }, async ({ request, body }) =>
  changePassword(await actorOf(request), body),
);
