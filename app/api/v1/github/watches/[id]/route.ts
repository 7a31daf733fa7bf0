import { actorOf } from "@/server/accounts/actor-of";
import { idParams } from "@/server/accounts/schemas";
import { stopWatch } from "@/server/github/watches";
import { route } from "@/server/http/route";

export const DELETE = route({ params: idParams }, async ({ request, params }) =>
  stopWatch(await actorOf(request), params.id),
);
