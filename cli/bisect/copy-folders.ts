import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  realpathSync,
  symlinkSync,
  type Dirent,
} from "node:fs";
import path from "node:path";
import { entriesOf } from "../files/disk-tree";

/** Large, and never written by a plan. */
const LINKED = new Set([".git", "node_modules"]);
const LEFT_OUT = new Set([".terraform", ".terragrunt-cache"]);

export function isWithin(inner: string, outer: string): boolean {
  return path.join(inner, path.sep).startsWith(path.join(outer, path.sep));
}

/**
 * A second view of the disk, below `top`. Some folders are copies, and all else is a link to the real thing,
 * so `../modules/x` and `file("../key.pub")` lead where they should.
 */
export class DiskCopy {
  constructor(readonly top: string) {}

  placeOf(real: string): string {
    return path.join(this.top, path.relative(path.parse(real).root, real));
  }

  /** A link that the user made must lead to the copy of its target, or a write would go through to the original. */
  private link(entry: Dirent, from: string, to: string): void {
    if (!entry.isSymbolicLink()) symlinkSync(from, to);
    else if (existsSync(from)) symlinkSync(this.placeOf(realpathSync(from)), to);
  }

  copyFolder(folder: string, into: string): void {
    mkdirSync(into, { recursive: true });
    for (const entry of entriesOf(folder) ?? []) {
      const [from, to] = [path.join(folder, entry.name), path.join(into, entry.name)];
      if (LEFT_OUT.has(entry.name) || from === path.dirname(this.top)) continue;
      if (entry.isSymbolicLink() || LINKED.has(entry.name)) this.link(entry, from, to);
      else if (entry.isDirectory()) this.copyFolder(from, to);
      else if (entry.isFile()) copyFileSync(from, to, constants.COPYFILE_FICLONE);
    }
  }

  /** `copied` are real paths. */
  build(copied: readonly string[], folder = path.parse(copied[0] ?? this.top).root): void {
    if (copied.includes(folder)) return this.copyFolder(folder, this.placeOf(folder));
    mkdirSync(this.placeOf(folder), { recursive: true });
    const below = copied.filter((one) => isWithin(one, folder));
    const onTheWay = new Set(below.map((one) => path.relative(folder, one).split(path.sep)[0] as string));
    for (const name of onTheWay) this.build(below, path.join(folder, name));
    for (const entry of entriesOf(folder) ?? []) {
      const from = path.join(folder, entry.name);
      if (!onTheWay.has(entry.name)) this.link(entry, from, this.placeOf(from));
    }
  }
}
