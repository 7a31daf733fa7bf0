import type { SyncOptions, SyncResult } from "@/server/sync/sync-provider";

/** What a sync writes to, as the command sees it. */
export interface SyncTarget {
  sources: string[];
  /** Says where proposals are to be found. */
  proposals: string;
  sync(source: string, options: Required<SyncOptions>): Promise<SyncResult>;
}
