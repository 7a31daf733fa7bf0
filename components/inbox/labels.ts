import type { ListedItem } from "@/core/inbox/item";
import type { ItemKind, ItemState } from "@/core/inbox/vocabulary";

export const KIND_LABELS: Record<ItemKind, string> = {
  report: "Report",
  thread: "Thread",
  "still-happens": "Still happens",
  "fixed-for-me": "Fixed for me",
  "workaround-worked": "Workaround worked",
  proposal: "Sync proposal",
  conflict: "Catalog conflict",
};

export const STATE_LABELS: Record<ItemState, string> = {
  open: "Open",
  "needs-information": "Needs information",
  confirmed: "To write up",
  accepted: "Accepted",
  merged: "Merged",
  "not-a-bug": "Not a bug",
  dismissed: "Dismissed",
};

export const UPSTREAM_LABELS: Record<string, string> = {
  closed: "Closed upstream",
  completed: "Closed upstream",
  not_planned: "Closed as not planned",
  duplicate: "Closed as a duplicate",
  deleted: "Deleted upstream",
  unreachable: "Moved or deleted upstream",
};

/** "Still happens on 1.78.0". */
export function kindLine({ kind, version }: Pick<ListedItem, "kind" | "version">): string {
  return KIND_LABELS[kind] + (version ? ` ${kind === "fixed-for-me" ? "in" : "on"} ${version}` : "");
}
