import type { Logic } from "@/core/catalog/signature";
import type { Confidence } from "@/core/catalog/vocabulary";

export const CONFIDENCE_RANK: Record<Confidence, number> = { low: 0, medium: 1, high: 2 };

export function lower(a: Confidence, b: Confidence): Confidence {
  return CONFIDENCE_RANK[a] <= CONFIDENCE_RANK[b] ? a : b;
}

export function asList<T>(value: T | T[]): T[] {
  return Array.isArray(value) ? value : [value];
}

/** Why a condition holds, and the highest confidence that this evidence allows. */
export interface Proof<Hit> {
  hits: Hit[];
  cap: Confidence;
}

/** Joins the strongest of several alternative proofs. Null if there are none. */
export function strongest<Hit>(proofs: readonly (Proof<Hit> | null)[]): Proof<Hit> | null {
  for (const cap of ["high", "medium", "low"] as const) {
    const found = proofs.filter((proof): proof is Proof<Hit> => proof?.cap === cap);
    if (found.length > 0) return { hits: found.flatMap(({ hits }) => hits), cap };
  }
  return null;
}

/** `absence` is how far the lack of something can be trusted in this paste. */
export function prove<Test extends object, Hit>(
  condition: Logic<Test>,
  proveTest: (test: Test) => Proof<Hit> | null,
  absence: Confidence,
): Proof<Hit> | null {
  if (!("all" in condition || "any" in condition || "none" in condition)) return proveTest(condition);
  const provePart = (part: Logic<Test>): Proof<Hit> | null => prove(part, proveTest, absence);
  if ("any" in condition) return strongest(condition.any.map(provePart));
  if ("none" in condition) return condition.none.some(provePart) ? null : { hits: [], cap: absence };
  let whole: Proof<Hit> = { hits: [], cap: "high" };
  for (const part of condition.all) {
    const proof = provePart(part);
    if (!proof) return null;
    whole = { hits: whole.hits.concat(proof.hits), cap: lower(whole.cap, proof.cap) };
  }
  return whole;
}
