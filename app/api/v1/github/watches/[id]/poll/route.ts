import { actorOf } from "@/server/accounts/actor-of";
import { idParams } from "@/server/accounts/schemas";
import { pollWatch } from "@/server/github/poll-watches";
import { route } from "@/server/http/route";

export const POST = route({ params: idParams }, async ({ request, params }) =>
  pollWatch(await actorOf(request), params.id),
);
