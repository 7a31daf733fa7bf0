import { actorOf } from "@/server/accounts/actor-of";
import { pack } from "@/server/editing/archive";
import { exportRecords } from "@/server/editing/export-records";
import { exportQuery } from "@/server/editing/requests";
import { route } from "@/server/http/route";

export const GET = route({ query: exportQuery }, async ({ request, query }) => {
  const files = await exportRecords(await actorOf(request), query);
  return new Response(pack(files), {
    headers: {
      "content-type": "application/zip",
      "content-disposition": `attachment; filename="${query.id?.length === 1 ? query.id[0] : "records"}.zip"`,
      "cache-control": "no-store",
    },
  });
});
