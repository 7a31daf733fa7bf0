import type { Command } from "commander";

export interface CommandModule {
  /** Adds the description, arguments, options and action to a command that already has its name. */
  define(command: Command): void;
}

interface ListedCommand {
  name: string;
  summary: string;
  load(): Promise<CommandModule>;
}

/** Only the command that is asked for is loaded, so `kba diagnose` never pays for the database. */
export const COMMANDS: ListedCommand[] = [];
