import { actorOf } from "@/server/accounts/actor-of";
import { downloadBackup } from "@/server/backup/download-backup";
import { route } from "@/server/http/route";

export const GET = route({}, async ({ request }) => {
  const backup = await downloadBackup(await actorOf(request));
  return new Response(backup, {
    headers: { "content-type": "application/gzip", "cache-control": "no-store" },
  });
});
