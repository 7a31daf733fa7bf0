import { actorOf } from "@/server/accounts/actor-of";
import { addProvider } from "@/server/editing/add-provider";
import { providerRequest } from "@/server/editing/requests";
import { route } from "@/server/http/route";
import { listProviders } from "@/server/releases/list-providers";

export const GET = route({}, async () => ({ items: await listProviders() }));

export const POST = route({ body: providerRequest }, async ({ request, body }) =>
  Response.json(await addProvider(await actorOf(request), body), { status: 201 }),
);
