import { CATALOG_FORMAT, compactRecord, type Catalog } from "@/core/catalog/catalog";
import { diagnose } from "@/core/report/diagnose";
import { parseProviderOptions } from "@/core/report/provider-option";
import type { Report } from "@/core/report/report";
import { loadContent } from "@/server/content/load-content";
import { read } from "./plan-fixtures";

const content = loadContent();

export const bundledCatalog: Catalog = {
  ...content,
  format: CATALOG_FORMAT,
  revision: "test",
  updated: "2026-01-01T00:00:00.000Z",
  records: content.records.map(compactRecord),
};

export function diagnosePaste(paste: string, provider?: string, catalog = bundledCatalog): Report {
  return diagnose(read(paste), catalog, { versions: parseProviderOptions(provider ? [provider] : []) });
}
