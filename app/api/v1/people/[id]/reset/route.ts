import { actorOf } from "@/server/accounts/actor-of";
import { resetPassword } from "@/server/accounts/people";
import { idParams } from "@/server/accounts/schemas";
import { route } from "@/server/http/route";

export const POST = route({ params: idParams }, async ({ request, params }) =>
  resetPassword(await actorOf(request), params.id),
);
