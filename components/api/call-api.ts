import { withPlaceLabels } from "@/core/catalog/place-name";
import type { Api } from "@/server/api/client-types";
import { queryHref } from "../ui/query-href";

/** A failed request. Its message is fit to show: the problem's `detail`, with fields named in words. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when no answer came. */
    readonly status: number,
    /** The whole `application/problem+json` body, for its extension members. */
    readonly problem: Record<string, unknown> = {},
  ) {
    super(message);
    this.name = "ApiError";
  }
}

/** The page was opened with a session that the portal no longer takes. */
export class SignInEnded extends ApiError {
  constructor() {
    super("Your sign-in has ended. Sign in again from another tab, then try again here.", 401);
  }
}

async function refusal(response: Response): Promise<ApiError> {
  // A wrong password is a 401 too, but asks for no credentials.
  if (response.status === 401 && response.headers.has("www-authenticate")) return new SignInEnded();
  const body: unknown = await response.json().catch(() => null);
  const problem: Record<string, unknown> = typeof body === "object" ? { ...body } : {};
  const detail =
    typeof problem.detail === "string" ? problem.detail : `The portal answered ${response.status}.`;
  return new ApiError(withPlaceLabels(detail, problem.problems), response.status, problem);
}

/** Throws an `ApiError` unless the portal answers with success. */
export async function fetchOk(url: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, init).catch((error: unknown) => {
    if (init.signal?.aborted) throw error;
    throw new ApiError("The portal could not be reached. Check your connection and try again.", 0);
  });
  if (!response.ok) throw await refusal(response);
  return response;
}

export type Answer<Line extends keyof Api> = Api[Line]["answer"];
type Input<Line extends keyof Api> = Api[Line]["input"] & { signal?: AbortSignal };

interface AnyInput {
  params?: Record<string, string>;
  query?: Parameters<typeof queryHref>[1];
  body?: unknown;
  signal?: AbortSignal;
}

export async function callApi<Line extends keyof Api>(
  line: Line,
  ...[input]: object extends Input<Line> ? [Input<Line>?] : [Input<Line>]
): Promise<Answer<Line>> {
  const { params = {}, query = {}, body, signal } = (input ?? {}) as AnyInput;
  const [method, pattern = ""] = line.split(" ");
  const path = pattern.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] ?? ""));
  const content =
    body === undefined || body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetchOk(queryHref(path, query), { method, signal, ...content });
  return (response.status === 204 ? undefined : await response.json()) as Answer<Line>;
}
