import { startPortal } from "./portal";

/** One portal for the specs that only read. A spec that writes starts its own. */
export default async function startSharedPortal() {
  if (process.env.E2E_URL) return;
  const portal = await startPortal();
  process.env.E2E_URL = portal.url;
  return () => portal.remove();
}
