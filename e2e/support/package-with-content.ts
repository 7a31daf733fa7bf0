import { cpSync, symlinkSync } from "node:fs";
import path from "node:path";

/** Lays out the built package in `folder` with those files of `content/` that pass `keep`, and gives its command. */
export function packageWithContent(folder: string, keep: (file: string) => boolean = () => true): string {
  for (const name of [".next", "node_modules", "prisma"])
    symlinkSync(path.resolve(name), path.join(folder, name));
  for (const name of ["dist", "package.json", "next.config.mjs"])
    cpSync(name, path.join(folder, name), { recursive: true });
  cpSync("content", path.join(folder, "content"), { recursive: true, filter: keep });
  return path.join(folder, "dist/kba.cjs");
}
