import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** Scripts in plain JavaScript run before anything is installed. */

export const root = fileURLToPath(new URL("..", import.meta.url));

const NOT_BUILT_FROM = /\.test\.tsx?$|^testdata$|^generated$/;

function filesUnder(entry) {
  const stats = statSync(path.join(root, entry), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [entry] : [];
  return readdirSync(path.join(root, entry))
    .filter((name) => !NOT_BUILT_FROM.test(name))
    .sort()
    .flatMap((name) => filesUnder(`${entry}/${name}`));
}

function fingerprint(entries) {
  const hash = createHash("sha256");
  for (const file of entries.flatMap(filesUnder))
    hash.update(`${file}\0`).update(readFileSync(path.join(root, file)));
  return hash.digest("hex");
}

/** Runs `make` unless it has run on these very inputs. The stamp lies among the outputs and goes with them. */
export async function unlessFresh({ inputs, stamp }, make) {
  const file = path.join(root, stamp);
  const now = fingerprint(inputs);
  if (existsSync(file) && readFileSync(file, "utf8") === now) return;
  rmSync(file, { force: true });
  await make();
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, now);
}
