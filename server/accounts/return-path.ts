const HOME = "/maintain";
const PORTAL = "http://portal.invalid";

/** Where to go after signing in: a path in the portal, whatever the link asked for. */
export function returnPath(wanted: unknown): string {
  if (typeof wanted !== "string" || !wanted.startsWith("/") || !URL.canParse(wanted, PORTAL)) return HOME;
  const { origin, pathname, search } = new URL(wanted, PORTAL);
  return origin === PORTAL && !pathname.startsWith("//") ? pathname + search : HOME;
}
