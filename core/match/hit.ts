import type { Change, Location } from "@/core/read/observations";
import type { Located } from "./attribute-tree";

/** One place in the paste that a finding rests on. */
export interface Hit {
  locations: Location[];
  address: string | null;
  /** The planned change, if the evidence is in one. */
  change: Change | null;
  attribute: string | null;
}

export function hitAt(
  owner: { address?: string | null; location: Location },
  attributes: readonly Located[] = [],
  change: Change | null = null,
): Hit {
  const { input } = owner.location;
  const lines = new Set(attributes.map(({ node }) => node.line).filter((line) => line > 0));
  const whole = change && owner.location.line ? { input, line: owner.location.line } : owner.location;
  return {
    locations: lines.size > 0 ? [...lines].map((line) => ({ input, line })) : [whole],
    address: owner.address ?? null,
    change,
    attribute: attributes[0]?.path || null,
  };
}
