import { createHash, randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * The holder listens on a socket in the folder. The kernel closes it when the process ends, however
 * it ends, so the lock is never stuck and never taken from a holder that is merely slow.
 */

export interface FolderLock {
  release(): void;
}

const SOCKET_NAME = /^lock-[0-9a-f]+\.sock$/;
const ATTEMPTS = 4;

async function listen(address: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), "listening");
  return server;
}

async function isHeld(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "");
  } finally {
    socket.destroy();
  }
}

/** Listens first and looks for others second, so of two that start together at most one sees none. */
async function contend(folder: string, shortPath: string): Promise<FolderLock | null> {
  const own = `lock-${randomBytes(4).toString("hex")}.sock`;
  const server = await listen(path.join(shortPath, own));
  const release = (): void => {
    server.close();
    rmSync(path.join(folder, own), { force: true });
  };
  const others = readdirSync(folder).filter((name) => SOCKET_NAME.test(name) && name !== own);
  const held = await Promise.all(others.map((name) => isHeld(path.join(shortPath, name))));
  if (held.includes(true)) {
    release();
    return null;
  }
  for (const name of others) rmSync(path.join(folder, name), { force: true });
  return { release };
}

/** Windows gives a pipe's name to one process at a time. */
async function lockByPipe(folder: string): Promise<FolderLock | null> {
  const name = createHash("sha256").update(realpathSync.native(folder)).digest("hex");
  const server = await listen(`\\\\.\\pipe\\kba-${name}`).catch(() => null);
  return server && { release: () => server.close() };
}

/** Null if another process holds the folder. */
export async function lockFolder(folder: string): Promise<FolderLock | null> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (process.platform === "win32") return lockByPipe(folder);
  // A socket's address holds about 100 bytes, so a deep folder is reached through a link.
  const linkFolder = Buffer.byteLength(folder) > 80 ? mkdtempSync(path.join(tmpdir(), "kba-")) : null;
  const shortPath = linkFolder ? path.join(linkFolder, "d") : folder;
  try {
    if (linkFolder) symlinkSync(folder, shortPath);
    for (let attempt = 1; ; attempt += 1) {
      const lock = await contend(folder, shortPath);
      if (lock || attempt === ATTEMPTS) return lock;
      await sleep(randomInt(10, 100));
    }
  } finally {
    if (linkFolder) rmSync(linkFolder, { recursive: true });
  }
}

export async function isFolderLocked(folder: string): Promise<boolean> {
  const lock = await lockFolder(folder);
  lock?.release();
  return lock === null;
}
