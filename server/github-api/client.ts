import { retry } from "@octokit/plugin-retry";
import { Octokit } from "@octokit/rest";
import { gitHubSettings } from "./settings";
import { failure, wholeAnswer } from "./whole-answer";

const MAX_REDIRECTS = 5;
const TIMEOUT_MS = 20_000;

/** Redirects and `Link` headers name addresses too, so every hop is checked before it is sent. */
function fetchWithin(origin: string): (url: string, init: RequestInit) => Promise<Response> {
  return async (url, init) => {
    let target = new URL(url);
    for (let hops = 0; hops <= MAX_REDIRECTS; hops += 1) {
      if (target.origin !== origin)
        return failure(400, `it pointed to ${target.host}, which is not the configured host`);
      const response = await fetch(target, {
        ...init,
        redirect: "manual",
        cache: "no-store",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
      if (!location) return wholeAnswer(new URL(url), response);
      await response.body?.cancel();
      target = new URL(location, target);
    }
    return failure(400, "it redirected too often");
  };
}

function ignore(): void {}

/** It tries a failed request once more. Rate limits are the caller's to wait out. */
export function gitHubClient(token = gitHubSettings().token): Octokit {
  const { apiUrl } = gitHubSettings();
  return new (Octokit.plugin(retry))({
    auth: token,
    baseUrl: apiUrl,
    userAgent: "known-before-apply",
    request: { fetch: fetchWithin(new URL(apiUrl).origin) },
    retry: { retries: 1, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
}
