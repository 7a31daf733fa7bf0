import { actorOf } from "@/server/accounts/actor-of";
import { addReleases } from "@/server/editing/add-releases";
import { providerParams, releasesRequest } from "@/server/editing/requests";
import { route } from "@/server/http/route";

export const POST = route(
  { params: providerParams, body: releasesRequest },
  async ({ request, params, body }) =>
    addReleases(await actorOf(request), `${params.namespace}/${params.name}`, body.releases),
);
