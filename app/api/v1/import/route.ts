import { actorOf } from "@/server/accounts/actor-of";
import { requireSignedIn } from "@/server/accounts/permissions";
import { ARCHIVE_LIMIT, unpack } from "@/server/editing/archive";
import { importRecords } from "@/server/editing/import-records";
import { importQuery } from "@/server/editing/requests";
import { readBody } from "@/server/http/read-body";
import { route } from "@/server/http/route";

export const POST = route({ query: importQuery }, async ({ request, query }) => {
  const actor = await actorOf(request);
  // Before the body is read, so that a stranger cannot have archives inflated.
  requireSignedIn(actor);
  return importRecords(actor, unpack(await readBody(request, ARCHIVE_LIMIT)), query);
});
