import { clientAddress } from "@/server/http/client-address";
import { route } from "@/server/http/route";
import { reportSchema } from "@/server/inbox/schemas";
import { REPORT_LIMIT, takeReport } from "@/server/inbox/take-report";

export const POST = route(
  { body: reportSchema, bodyLimit: 1024 * 1024, limit: REPORT_LIMIT },
  async ({ request, body }) => Response.json(await takeReport(body, clientAddress(request)), { status: 202 }),
);
