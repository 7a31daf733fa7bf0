import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { decode } from "@/core/read/decode";
import { replaceFile } from "@/server/replace-file";
import { catalogAge } from "../catalog/catalog-age";
import { catalogFileText } from "../catalog/catalog-file";
import { localCatalog, updatedCatalogPath } from "../catalog/local-catalog";
import { parseCatalog } from "../catalog/parse-catalog";
import { readFiles } from "../diagnose/read-files";
import { print } from "../output/terminal";
import { countOf } from "../output/wording";
import { teamPortal } from "../portal/portal-client";

async function take(source: string): Promise<{ json: string; name: string; portalUrl: string | null }> {
  if (!/^https?:\/\//i.test(source)) {
    const [{ name, content } = { name: source, content: "" }] = await readFiles([source]);
    return { json: decode(content), name, portalUrl: null };
  }
  const portal = teamPortal(source.replace(/\/api\/v1\/catalog\/?$/, ""));
  return {
    json: await (await portal.fetch("/api/v1/catalog")).text(),
    name: portal.url,
    portalUrl: portal.url,
  };
}

async function update(source: string): Promise<void> {
  const { json, name, portalUrl } = await take(source);
  const catalog = parseCatalog(json, name);
  const current = localCatalog();
  if (Date.parse(catalog.updated) < Date.parse(current.updated)) {
    print([
      `Nothing changed: ${name} is older, from ${catalog.updated}.`,
      catalogAge(current.updated, current.origin),
    ]);
    return;
  }
  const file = updatedCatalogPath();
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  await replaceFile(file, catalogFileText(catalog, portalUrl));
  print([
    `Took ${countOf(catalog.records.length, "record")} from ${name}.`,
    catalogAge(catalog.updated, "updated"),
  ]);
}

export function define(command: Command): void {
  command
    .description("Take a newer catalog for offline use. It is kept in the data folder (KBA_DATA_DIR).")
    .argument(
      "[source]",
      "a portal's address, or a file saved from its /api/v1/catalog (default: KBA_SERVER)",
    )
    .option("--reset", "go back to the bundled catalog")
    .action(async (given: string | undefined, { reset }: { reset?: boolean }) => {
      const source = given ?? process.env.KBA_SERVER;
      if (reset && given) throw new Error("Give either a source or --reset.");
      if (reset) {
        rmSync(updatedCatalogPath(), { force: true });
        print([catalogAge(localCatalog().updated, "bundled")]);
      } else if (source) await update(source);
      else throw new Error("Name a portal or a file, such as: kba update https://kba.example.com");
    });
}
