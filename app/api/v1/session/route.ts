import { actorOf } from "@/server/accounts/actor-of";
import { signInSchema } from "@/server/accounts/schemas";
import { sessionOf, SIGN_IN_LIMIT, signIn, signOut } from "@/server/accounts/sessions";
import { route } from "@/server/http/route";

export const GET = route({}, async ({ request }) => sessionOf(await actorOf(request)));

export const POST = route({ body: signInSchema, limit: SIGN_IN_LIMIT }, ({ body }) => signIn(body));

export const DELETE = route({}, ({ request }) => signOut(request.headers));
