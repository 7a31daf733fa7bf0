import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { isFolderLocked, lockFolder } from "./folder-lock";

const parent = mkdtempSync(path.join(tmpdir(), "kba-lock-"));
afterAll(() => rmSync(parent, { recursive: true }));

async function holdInAnotherProcess(folder: string) {
  const script = `const { lockFolder } = await import("./server/database/folder-lock.ts");
    console.log(Boolean(await lockFolder(process.argv[1]))); process.stdin.resume();`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, folder]);
  expect(String(await once(child.stdout, "data"))).toContain("true");
  return child;
}

describe.each([
  ["a short path", path.join(parent, "data")],
  ["a path too long for a socket", path.join(parent, "deep folder ".repeat(12))],
])("the lock on %s", (_, folder) => {
  it("goes to at most one of many that ask together, and is free after its release", async () => {
    const locks = (await Promise.all(Array.from({ length: 6 }, () => lockFolder(folder)))).filter(Boolean);
    expect(locks.length).toBeLessThanOrEqual(1);
    const lock = locks[0] ?? (await lockFolder(folder));
    expect(await isFolderLocked(folder)).toBe(true);
    lock.release();
    expect(await isFolderLocked(folder)).toBe(false);
  });

  it("stays with a frozen holder, and is free at once when the holder is killed", async () => {
    const holder = await holdInAnotherProcess(folder);
    holder.kill("SIGSTOP");
    const whileFrozen = await lockFolder(folder);
    holder.kill("SIGKILL");
    await once(holder, "exit");

    expect(whileFrozen).toBeNull();
    (await lockFolder(folder)).release();
    expect(readdirSync(folder)).toEqual([]);
  });
});
