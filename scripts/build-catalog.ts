import { mkdirSync, writeFileSync } from "node:fs";
import { CATALOG_FORMAT, compactRecord, type Catalog } from "@/core/catalog/catalog";
import { editionFromHistory } from "@/server/content/content-edition";
import { bundledContentDir, contentHash } from "@/server/content/content-files";
import { loadContent } from "@/server/content/load-content";

try {
  const { records, ...rest } = loadContent();
  const catalog: Catalog = {
    format: CATALOG_FORMAT,
    revision: contentHash(),
    updated: editionFromHistory(bundledContentDir()).toISOString(),
    ...rest,
    records: records
      .filter(({ resolution }) => resolution !== "withdrawn" && resolution !== "duplicate")
      .map(compactRecord),
  };
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/catalog.json", JSON.stringify(catalog));
} catch (error) {
  console.error(`kba: ${(error as Error).message}`);
  process.exit(1);
}
