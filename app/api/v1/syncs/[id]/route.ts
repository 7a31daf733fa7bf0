import { actorOf } from "@/server/accounts/actor-of";
import { route } from "@/server/http/route";
import { getSync } from "@/server/sync/get-syncs";
import { syncParamsSchema } from "@/server/sync/openapi";
import { stopSync } from "@/server/sync/stop-sync";

export const GET = route({ params: syncParamsSchema }, async ({ request, params }) =>
  getSync(await actorOf(request), params.id),
);

export const DELETE = route({ params: syncParamsSchema }, async ({ request, params }) =>
  stopSync(await actorOf(request), params.id),
);
