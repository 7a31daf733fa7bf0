import type { Hit } from "@/core/match/hit";
import type { Finding } from "./report";

type Grounds = Pick<Finding, "addresses" | "changeIds" | "attribute" | "locations">;

/** Joins the places of one fault into one finding's worth. */
export function groundsOf(hits: readonly Hit[]): Grounds {
  const locations = new Map(
    hits.flatMap(({ locations }) => locations).map((at) => [`${at.line ?? at.pointer} ${at.input}`, at]),
  );
  return {
    addresses: [...new Set(hits.flatMap(({ address }) => address ?? []))],
    changeIds: [...new Set(hits.flatMap(({ change }) => (change?.address ? change.id : [])))],
    attribute: hits.find(({ attribute }) => attribute !== null)?.attribute ?? null,
    locations: [...locations.values()],
  };
}

export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${/[.?]$/.test(clause) ? "" : "."}`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
