import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "@/server/package-path";
import { dataFolder } from "@/server/settings";
import { printWarning } from "../output/terminal";
import { readCatalogFile, type CatalogFile } from "./catalog-file";

export const CATALOG_FILE = "catalog.lines";

export interface LocalCatalog extends CatalogFile {
  origin: "bundled" | "updated";
}

/** Where `kba update` keeps what it took. */
export function updatedCatalogPath(): string {
  return path.join(dataFolder(), CATALOG_FILE);
}

function updatedCatalog(): CatalogFile | null {
  const file = updatedCatalogPath();
  if (!existsSync(file)) return null;
  try {
    return readCatalogFile(readFileSync(file));
  } catch (error) {
    const cause = error instanceof SyntaxError ? "it is damaged" : (error as Error).message;
    printWarning(`${file} is not used: ${cause}. Run kba update again, or kba update --reset.`);
    return null;
  }
}

/** The newer of the package's catalog and the one that `kba update` took. */
export function localCatalog(): LocalCatalog {
  const bundled = readCatalogFile(readFileSync(packagePath("dist", CATALOG_FILE)));
  const updated = updatedCatalog();
  return updated && Date.parse(updated.updated) >= Date.parse(bundled.updated)
    ? { ...updated, origin: "updated" }
    : { ...bundled, origin: "bundled" };
}
