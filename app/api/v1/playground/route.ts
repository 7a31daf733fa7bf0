import { actorOf } from "@/server/accounts/actor-of";
import { playgroundRequest } from "@/server/editing/requests";
import { trySignatures } from "@/server/editing/try-signatures";
import { route } from "@/server/http/route";

export const POST = route({ body: playgroundRequest }, async ({ request, body }) =>
  trySignatures(await actorOf(request), body),
);
