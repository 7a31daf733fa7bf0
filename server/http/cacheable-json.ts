import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** Next compresses pages but not routes. A client that already has `tag` gets 304, and `json` is not called. */
export async function cacheableJson(
  request: Request,
  tag: string,
  json: () => Promise<string>,
): Promise<Response> {
  const headers = new Headers({
    etag: `W/"${tag}"`,
    "cache-control": "public, no-cache",
    vary: "accept-encoding",
  });
  if (request.headers.get("if-none-match")?.includes(`"${tag}"`))
    return new Response(null, { status: 304, headers });
  headers.set("content-type", "application/json");
  if (!/\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers.get("accept-encoding") ?? "")) {
    return new Response(await json(), { headers });
  }
  headers.set("content-encoding", "gzip");
  return new Response(await promisify(gzip)(await json()), { headers });
}
