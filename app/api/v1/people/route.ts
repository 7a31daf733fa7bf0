import { actorOf } from "@/server/accounts/actor-of";
import { invitePerson, listPeople } from "@/server/accounts/people";
import { invitationSchema } from "@/server/accounts/schemas";
import { route } from "@/server/http/route";

export const GET = route({}, async ({ request }) => ({ items: await listPeople(await actorOf(request)) }));

export const POST = route({ body: invitationSchema }, async ({ request, body }) =>
  Response.json(await invitePerson(await actorOf(request), body), { status: 201 }),
);
