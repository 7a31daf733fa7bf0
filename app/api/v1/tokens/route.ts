import { actorOf } from "@/server/accounts/actor-of";
import { newTokenSchema } from "@/server/accounts/schemas";
import { createToken, listTokens } from "@/server/accounts/tokens";
import { route } from "@/server/http/route";

export const GET = route({}, async ({ request }) => ({ items: await listTokens(await actorOf(request)) }));

export const POST = route({ body: newTokenSchema }, async ({ request, body }) =>
  Response.json(await createToken(await actorOf(request), body), { status: 201 }),
);
