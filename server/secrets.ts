import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { settings } from "./settings";

/** Reads a random value that only the data folder's owner can, making it on first use. */
function keptInDataFolder(name: string): string {
  const { dataDir } = settings();
  const file = path.join(/* turbopackIgnore: true */ dataDir, name);
  if (!existsSync(file)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // Linking a finished file lets the first of two starting processes win with a whole value.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, "utf8").trim();
}

/** Signs sessions. */
export function secret(): string {
  return process.env.KBA_SECRET || keptInDataFolder("secret");
}

/** The bearer token with which a command on this machine acts as an admin of the running portal. */
export function ownerToken(): string {
  return keptInDataFolder("owner-token");
}
