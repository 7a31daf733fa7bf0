import { loadProvider, providerFolders } from "@/server/content/load-providers";
import { contentStore } from "@/server/sync/content-store";
import { syncProvider } from "@/server/sync/sync-provider";
import type { SyncTarget } from "./sync-target";

export function contentTarget(contentDir: string): SyncTarget {
  const folders = new Map(providerFolders(contentDir).map((folder) => [loadProvider(folder).source, folder]));
  if (folders.size === 0)
    throw new Error(`${contentDir} has no providers/ folder. Run this in a checkout, or add --content-dir.`);
  return {
    sources: [...folders.keys()],
    proposals: "Proposals are not written: check them and edit the records by hand.",
    sync: (source, options) => syncProvider(contentStore(contentDir, folders.get(source) ?? ""), options),
  };
}
