import type { Command } from "commander";

export interface CommandModule {
  /** Adds the description, arguments, options and action to a command that already has its name. */
  define(command: Command): void;
}

interface ListedCommand {
  name: string;
  summary: string;
  /** The light package leaves these out, and has every other. */
  needsDatabase?: true;
  load(): Promise<CommandModule>;
}

/** Only the command that is asked for is loaded, so `kba diagnose` never pays for the database. */
export const COMMANDS: ListedCommand[] = [
  {
    name: "diagnose",
    summary: "tell whether a provider is at fault for a plan or an error",
    load: () => import("./commands/diagnose"),
  },
  {
    name: "upgrade",
    summary: "tell what a provider upgrade fixes and introduces",
    load: () => import("./commands/upgrade"),
  },
  {
    name: "scan",
    summary: "check every root module below a folder",
    load: () => import("./commands/scan"),
  },
  {
    name: "bisect",
    summary: "find the provider release that starts or ends a fault in your plan",
    load: () => import("./commands/bisect"),
  },
  { name: "search", summary: "find records", load: () => import("./commands/search") },
  { name: "show", summary: "print a record", load: () => import("./commands/show") },
  {
    name: "update",
    summary: "take a newer catalog from a portal or a file",
    load: () => import("./commands/update"),
  },
  {
    name: "mcp",
    summary: "answer an assistant over the Model Context Protocol",
    load: () => import("./commands/mcp"),
  },
  { name: "serve", summary: "run the portal", needsDatabase: true, load: () => import("./commands/serve") },
  {
    name: "sync",
    summary: "read releases and fixes from a provider's git repository",
    needsDatabase: true,
    load: () => import("./commands/sync"),
  },
  {
    name: "recover-admin",
    summary: "print a link that lets a lost admin back in",
    needsDatabase: true,
    load: () => import("./commands/recover-admin"),
  },
  {
    name: "backup",
    summary: "write the database to a file",
    needsDatabase: true,
    load: () => import("./commands/backup"),
  },
  {
    name: "restore",
    summary: "load a backup into the database",
    needsDatabase: true,
    load: () => import("./commands/restore"),
  },
  {
    name: "lint",
    summary: "check record files by the publishing rules",
    load: () => import("./commands/lint"),
  },
  {
    name: "verify",
    summary: "run records' repros on real provider builds, against stand-ins",
    load: () => import("./commands/verify"),
  },
  {
    name: "export",
    summary: "write the portal's records as files",
    needsDatabase: true,
    load: () => import("./commands/export"),
  },
  {
    name: "import",
    summary: "publish records from files",
    needsDatabase: true,
    load: () => import("./commands/import"),
  },
];
