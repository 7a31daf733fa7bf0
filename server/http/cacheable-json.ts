/** A client that already has `tag` gets 304, and `json` is not called. */
export async function cacheableJson(
  request: Request,
  tag: string,
  json: () => Promise<string>,
): Promise<Response> {
  const headers = { etag: `W/"${tag}"`, "cache-control": "public, no-cache" };
  if (request.headers.get("if-none-match")?.includes(`"${tag}"`))
    return new Response(null, { status: 304, headers });
  return new Response(await json(), { headers: { ...headers, "content-type": "application/json" } });
}
