import { actorOf } from "@/server/accounts/actor-of";
import { createRecord } from "@/server/editing/create-record";
import { createRequest } from "@/server/editing/requests";
import { route } from "@/server/http/route";
import { searchQuerySchema } from "@/server/search/search-query";
import { searchRecords } from "@/server/search/search-records";

export const GET = route({ query: searchQuerySchema }, ({ query }) => searchRecords(query));

export const POST = route({ body: createRequest }, async ({ request, body }) =>
  Response.json(await createRecord(await actorOf(request), body), { status: 201 }),
);
