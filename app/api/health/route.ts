import { catalogRevision } from "@/server/catalog/catalog-revision";
import { problemResponse } from "@/server/http/problem";

/** Outside the rate limit, so that a busy client does not look like an outage to a load balancer. */
export async function GET(): Promise<Response> {
  try {
    const catalog = await catalogRevision();
    return Response.json({ status: "ok", catalog }, { headers: { "cache-control": "no-store" } });
  } catch (error) {
    return problemResponse(error);
  }
}
