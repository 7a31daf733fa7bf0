import { z } from "zod";
import { actorOf } from "@/server/accounts/actor-of";
import { recordParams, updateRequest } from "@/server/editing/requests";
import { updateRecord } from "@/server/editing/update-record";
import { AppError } from "@/server/http/app-error";
import { route } from "@/server/http/route";
import { countConfirmations } from "@/server/inbox/count-confirmations";
import { recordUrl } from "@/server/search/listed-record";
import { viewRecord } from "@/server/search/view-record";

export const GET = route({ params: z.object({ id: z.string() }) }, async ({ params: { id } }) => {
  const view = await viewRecord(id);
  if (!view) throw new AppError(404, `No record has the id "${id}".`);
  const { record, fixedIn, revision, bundled, updatedAt } = view;
  // Temporary, since a merge can be undone.
  if (record.duplicateOf) {
    return new Response(null, { status: 307, headers: { location: `/api/v1/issues/${record.duplicateOf}` } });
  }
  const confirmations = await countConfirmations(record);
  return { ...record, url: recordUrl(id), fixedIn, revision, bundled, updated: updatedAt, confirmations };
});

export const PUT = route({ params: recordParams, body: updateRequest }, async ({ request, params, body }) =>
  updateRecord(await actorOf(request), params.id, body),
);
