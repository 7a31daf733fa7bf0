import { parseVersion } from "@/core/versions/order";

async function fetchJson<T>(url: URL): Promise<T> {
  const response = await fetch(url, { signal: AbortSignal.timeout(30_000) });
  if (!response.ok) throw new Error(`it answered ${response.status}`);
  return (await response.json()) as T;
}

/** By the provider registry protocol. */
export async function registryReleases(origin: string, source: string): Promise<string[]> {
  try {
    const discovery = new URL("/.well-known/terraform.json", origin);
    const { "providers.v1": base } = await fetchJson<{ "providers.v1": string }>(discovery);
    const list = new URL(`${base.replace(/\/?$/, "/")}${source}/versions`, discovery);
    const { versions } = await fetchJson<{ versions: { version: string }[] }>(list);
    return versions.flatMap(({ version }) => parseVersion(version) ?? []);
  } catch (error) {
    const { message, cause } = error as Error & { cause?: Error };
    throw new Error(
      `The releases of ${source} cannot be listed from ${origin}: ${cause?.message ?? message}. Put its builds in a folder, and name that with --plugin-dir.`,
    );
  }
}
