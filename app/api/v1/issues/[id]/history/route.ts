import { actorOf } from "@/server/accounts/actor-of";
import { recordHistory } from "@/server/editing/record-history";
import { historyQuery, recordParams } from "@/server/editing/requests";
import { route } from "@/server/http/route";

export const GET = route({ params: recordParams, query: historyQuery }, async ({ request, params, query }) =>
  recordHistory(await actorOf(request), params.id, query.before),
);
