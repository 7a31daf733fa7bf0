import { actorOf } from "@/server/accounts/actor-of";
import { listMaintained } from "@/server/editing/list-maintained";
import { maintainedQuery } from "@/server/editing/requests";
import { route } from "@/server/http/route";

export const GET = route({ query: maintainedQuery }, async ({ request, query }) =>
  listMaintained(await actorOf(request), query),
);
