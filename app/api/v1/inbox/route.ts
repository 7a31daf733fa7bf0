import { actorOf } from "@/server/accounts/actor-of";
import { route } from "@/server/http/route";
import { listInbox } from "@/server/inbox/list-inbox";
import { pasteThread } from "@/server/inbox/paste-thread";
import { inboxQuerySchema, pastedThreadSchema } from "@/server/inbox/schemas";

export const GET = route({ query: inboxQuerySchema }, async ({ request, query }) =>
  listInbox(await actorOf(request), query),
);

export const POST = route({ body: pastedThreadSchema }, async ({ request, body }) =>
  Response.json(await pasteThread(await actorOf(request), body), { status: 201 }),
);
