import { actorOf } from "@/server/accounts/actor-of";
import { newWatchSchema } from "@/server/github/schemas";
import { listWatches, startWatch } from "@/server/github/watches";
import { route } from "@/server/http/route";

export const GET = route({}, async ({ request }) => ({ items: await listWatches(await actorOf(request)) }));

export const POST = route({ body: newWatchSchema }, async ({ request, body }) =>
  Response.json(await startWatch(await actorOf(request), body), { status: 201 }),
);
