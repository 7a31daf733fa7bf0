import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "./fingerprint.mjs";

function realName(link) {
  return link.replace(/-[0-9a-f]{16}$/, "");
}

function linksIn(folder) {
  return readdirSync(folder).flatMap((name) =>
    name.startsWith("@") ? readdirSync(path.join(folder, name)).map((inner) => `${name}/${inner}`) : [name],
  );
}

/**
 * Turbopack reaches each package that it leaves unbundled through a link such as
 * `.next/node_modules/pg-0123456789abcdef`, and `npm pack` drops links. Under its real name the
 * package is found wherever npm has put it.
 */
export function unlinkExternals() {
  const links = path.join(root, ".next/node_modules");
  if (!existsSync(links)) return;
  const names = linksIn(links);
  const { dependencies } = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
  const missing = names.map(realName).filter((name) => !(name in dependencies));
  if (missing.length > 0)
    throw new Error(`The pages load ${missing.join(", ")} at run time. List it under "dependencies".`);
  const server = path.join(root, ".next/server");
  for (const file of readdirSync(server, { recursive: true }).filter((name) => name.endsWith(".js"))) {
    const before = readFileSync(path.join(server, file), "utf8");
    const after = names.reduce((code, link) => code.replaceAll(link, realName(link)), before);
    if (after !== before) writeFileSync(path.join(server, file), after);
  }
  rmSync(links, { recursive: true });
}
