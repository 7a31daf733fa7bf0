import type { Command } from "commander";
import { restoreBackup } from "@/server/backup/restore-backup";
import { connect, describeDatabase } from "@/server/database/connect";

export function define(command: Command): void {
  command
    .description(
      "Loads a backup into the database that DATABASE_URL or KBA_DATA_DIR names. Stop the portal first.",
    )
    .argument("<file>", "a file that `kba backup` wrote")
    .option("--replace", "overwrite a database that already holds a portal's data")
    .action(async (file: string, options: { replace?: boolean }) => {
      const { rows, created } = await restoreBackup(file, connect, options);
      process.stdout.write(
        `Restored ${rows} rows from the backup of ${created} into ${describeDatabase()}.\n`,
      );
    });
}
