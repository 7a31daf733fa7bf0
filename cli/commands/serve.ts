import type { Command } from "commander";
import { serve } from "@/server/startup/serve";

export function define(command: Command): void {
  command
    .description("Runs the portal. PORT, KBA_HOST, KBA_DATA_DIR and DATABASE_URL say where and on what.")
    .option("--dev", "in a checkout, reload pages as their source changes")
    .action(async ({ dev = false }: { dev?: boolean }) => {
      // Next and the workers keep timers of their own, so the process is ended outright.
      try {
        await serve({ dev, say: (line) => process.stdout.write(`${line}\n`) });
        process.exit(0);
      } catch (error) {
        process.stderr.write(`kba: ${(error as Error).message.trim().replace(/\s*\n\s*/g, " ")}\n`, () =>
          process.exit(1),
        );
      }
    });
}
