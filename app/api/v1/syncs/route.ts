import { actorOf } from "@/server/accounts/actor-of";
import { route } from "@/server/http/route";
import { listSyncs } from "@/server/sync/get-syncs";
import { syncRequestSchema } from "@/server/sync/openapi";
import { startSync } from "@/server/sync/start-sync";

export const GET = route({}, async ({ request }) => listSyncs(await actorOf(request)));

export const POST = route({ body: syncRequestSchema }, async ({ request, body }) => {
  const { run } = await startSync(await actorOf(request), body);
  return Response.json(run, { status: 202, headers: { location: `/api/v1/syncs/${run.id}` } });
});
