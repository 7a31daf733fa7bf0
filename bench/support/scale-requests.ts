import { RESOLUTIONS, SEVERITIES, SYMPTOMS } from "@/core/catalog/vocabulary";
import { generatedProvider, generatedRecord, madeUpWord, pick } from "./scale-catalog";

export interface Call {
  path: string;
  body?: string;
}

/** The call with this number, on a catalog of this size. Numbers spread over the whole catalog. */
type Kind = (number: number, size: number) => Call;

const spread = (number: number, size: number): number => (number * 7_654_321) % size;

function searchText(number: number, size: number): string {
  const index = spread(number, size);
  const { title, resourceTypes } = generatedRecord(index);
  const words = title.match(/[a-z]{4,}/gi) ?? [];
  const rare = madeUpWord(index + 1);
  return pick(
    [
      pick(resourceTypes, 0),
      String(1_000_000 + index),
      rare.slice(0, 3) + rare.slice(4),
      words.slice(0, 3).join(" "),
      pick(words, number),
    ],
    number,
  );
}

function listFilters(number: number, size: number): Record<string, string> {
  const { source, releases } = generatedProvider(number * 7);
  const turn = Math.floor(number / 6);
  return pick<Record<string, string>>(
    [
      {},
      { provider: source },
      { severity: pick(SEVERITIES, turn), symptom: pick(SYMPTOMS, turn) },
      { provider: source, resolution: pick(RESOLUTIONS, turn) },
      { resource: pick(generatedRecord(spread(number, size)).resourceTypes, 0) },
      { provider: source, version: pick(releases, turn * 13).version },
    ],
    number,
  );
}

function planFor(type: string): string {
  return `Terraform will perform the following actions:

  # ${type}.main must be replaced
-/+ resource "${type}" "main" {
      ~ id     = "r-81723" -> (known after apply)
        name   = "main"
      - region = "north" -> null # forces replacement
    }

Plan: 1 to add, 0 to change, 1 to destroy.
`;
}

/** Each with the most that its p95 may grow from the small catalog to the large. */
export const KINDS: { name: string; growth: number; call: Kind }[] = [
  {
    name: "search",
    growth: 5,
    call: (number, size) => ({
      path: `/api/v1/issues?${new URLSearchParams({ q: searchText(number, size) })}`,
    }),
  },
  {
    name: "list with counts",
    growth: 5,
    call: (number, size) => ({ path: `/api/v1/issues?${new URLSearchParams(listFilters(number, size))}` }),
  },
  {
    name: "record page",
    growth: 1.5,
    call: (number, size) => ({ path: `/issues/generated-${spread(number, size)}` }),
  },
  {
    name: "small diagnosis",
    growth: 1.5,
    call: (number, size) => ({
      path: "/api/v1/diagnose",
      body: planFor(pick(generatedRecord(spread(number, size)).resourceTypes, 0)),
    }),
  },
];
