import { actorOf } from "@/server/accounts/actor-of";
import { importIssue } from "@/server/github/import-issue";
import { issueImportSchema } from "@/server/github/schemas";
import { route } from "@/server/http/route";

export const POST = route({ body: issueImportSchema }, async ({ request, body }) => {
  const filing = await importIssue(await actorOf(request), body);
  return Response.json(filing, { status: filing.created ? 201 : 200 });
});
