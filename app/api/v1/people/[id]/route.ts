import { actorOf } from "@/server/accounts/actor-of";
import { changeAccess, removePerson } from "@/server/accounts/people";
import { accessSchema, idParams } from "@/server/accounts/schemas";
import { route } from "@/server/http/route";

export const PUT = route({ params: idParams, body: accessSchema }, async ({ request, params, body }) =>
  changeAccess(await actorOf(request), params.id, body),
);

export const DELETE = route({ params: idParams }, async ({ request, params }) =>
  removePerson(await actorOf(request), params.id),
);
