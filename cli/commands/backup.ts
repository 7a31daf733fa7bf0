import { existsSync } from "node:fs";
import type { Command } from "commander";
import { saveBackup } from "@/server/backup/save-backup";
import { ownerToken } from "@/server/secrets";
import { runningPortal } from "@/server/startup/running-portal";
import { portalAt } from "../portal/portal-client";

export function define(command: Command): void {
  command
    .description(
      "Writes the whole database, accounts and history included, to a file. The portal may be running.",
    )
    .argument("<file>", "where to write, such as kba-backup.gz")
    .option("--force", "overwrite the file if it exists")
    .action(async (file: string, { force = false }: { force?: boolean }) => {
      if (existsSync(file) && !force) throw new Error(`${file} exists. Choose another name, or add --force.`);
      const running = await runningPortal();
      const download =
        running && (await portalAt(running.url, { token: ownerToken() }).fetch("/api/v1/backup"));
      const { rows } = await saveBackup(file, download?.body ?? null);
      process.stdout.write(`Wrote ${rows} rows to ${file}.\n`);
    });
}
