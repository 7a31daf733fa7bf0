import { settings } from "../settings";
import { AppError } from "./app-error";

function isCrossSite(headers: Headers): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site !== "same-origin" && site !== "none";
  const origin = headers.get("origin");
  if (origin === null || origin === settings().publicUrl) return false;
  return !URL.canParse(origin) || new URL(origin).host !== headers.get("host");
}

/** Browsers say where a request comes from. Other clients send neither header, and carry no one's cookie. */
export function refuseCrossSiteWrite({ method, headers }: Request): void {
  if (method !== "GET" && method !== "HEAD" && isCrossSite(headers)) {
    throw new AppError(403, "This request came from another site's page, so it was refused.");
  }
}
