import { RESOLUTION_LABELS, SEVERITY_LABELS, SYMPTOM_LABELS } from "../records/labels";

export const FILTER_NAMES = {
  provider: "Provider",
  severity: "Severity",
  resolution: "Resolution",
  symptom: "Symptom",
  resource: "Resource type",
  version: "Affects version",
};

export type FilterName = keyof typeof FILTER_NAMES;

/** The facets whose values have words, and an order, of their own. */
export const VALUE_LABELS: Partial<Record<FilterName, Record<string, string>>> = {
  severity: SEVERITY_LABELS,
  resolution: RESOLUTION_LABELS,
  symptom: SYMPTOM_LABELS,
};
