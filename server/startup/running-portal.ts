import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isFolderLocked } from "../database/folder-lock";
import { settings } from "../settings";

interface Announcement {
  format: 1;
  url: string;
  pid: number;
}

function file(): string {
  return path.join(settings().dataDir, "portal.json");
}

/** Tells commands on this machine where the owner of the embedded database answers. */
export function announcePortal(): void {
  const announcement: Announcement = { format: 1, url: settings().localUrl, pid: process.pid };
  writeFileSync(file(), JSON.stringify(announcement), { mode: 0o600 });
}

export function withdrawAnnouncement(): void {
  rmSync(file(), { force: true });
}

/** The portal that holds the embedded database. Null with `DATABASE_URL`, where a command connects by itself. */
export async function runningPortal(): Promise<{ url: string } | null> {
  const { databaseUrl, dataDir } = settings();
  if (databaseUrl) return null;
  try {
    const { url, pid } = JSON.parse(readFileSync(file(), "utf8")) as Announcement;
    // A killed portal leaves its file behind, and its port may be another program's by now.
    process.kill(pid, 0);
    return (await isFolderLocked(dataDir)) ? { url } : null;
  } catch {
    return null;
  }
}
