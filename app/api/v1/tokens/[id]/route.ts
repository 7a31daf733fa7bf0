import { actorOf } from "@/server/accounts/actor-of";
import { idParams } from "@/server/accounts/schemas";
import { revokeToken } from "@/server/accounts/tokens";
import { route } from "@/server/http/route";

export const DELETE = route({ params: idParams }, async ({ request, params }) =>
  revokeToken(await actorOf(request), params.id),
);
