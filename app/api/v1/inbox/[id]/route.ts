import { actorOf } from "@/server/accounts/actor-of";
import { idParams } from "@/server/accounts/schemas";
import { route } from "@/server/http/route";
import { getItem } from "@/server/inbox/get-item";

export const GET = route({ params: idParams }, async ({ request, params }) =>
  getItem(await actorOf(request), params.id),
);
