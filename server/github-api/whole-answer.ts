/** A response in GitHub's own form, which Octokit reports. It tries again after a 502, and not after a 400. */
export function failure(status: 400 | 502, message: string): Response {
  return Response.json({ message }, { status });
}

/** These say all that they have to in their status and headers. */
const NEEDS_NO_BODY = [204, 304, 403, 429];

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A request for a page gets a list, and any other one thing with an id. */
function fits(url: URL, data: unknown): boolean {
  if (url.searchParams.has("per_page")) return Array.isArray(data);
  return typeof data === "object" && data !== null && "id" in data;
}

/**
 * The response, or a failure if it is not all of an answer from the API. Octokit would hand on a body
 * that broke off as empty text, and take a proxy's "not found" page for a deleted issue.
 */
export async function wholeAnswer(url: URL, response: Response): Promise<Response> {
  const { status, headers, ok } = response;
  if (NEEDS_NO_BODY.includes(status)) return response;
  if (!headers.get("content-type")?.includes("json")) {
    await response.body?.cancel().catch(() => null);
    return failure(502, `a web page or other text came in place of the API's answer, with status ${status}`);
  }
  const data = await response
    .clone()
    .text()
    .then(parsed, () => undefined);
  if (data === undefined) return failure(502, "its answer broke off");
  return !ok || fits(url, data) ? response : failure(502, "its answer is not what the API sends");
}
