import path from "node:path";
import { Option, type Command } from "commander";
import { loadProviders } from "@/server/content/load-providers";
import { configuredRepositories } from "@/server/sync/configured-repositories";
import { isRemote } from "@/server/sync/git/open-repository";
import type { SyncResult } from "@/server/sync/sync-provider";
import { providerNamed } from "../catalog/find-provider";
import { formatOption, type Format } from "../output/format-option";
import { print, printJson, printWarning, terminal } from "../output/terminal";
import { contentTarget } from "../sync/content-target";
import { withDatabaseTarget } from "../sync/database-target";
import { progressLine } from "../sync/progress-line";
import { resultText } from "../sync/result-text";
import type { SyncTarget } from "../sync/sync-target";

interface Options {
  repository?: string;
  content?: boolean;
  contentDir: string;
  format: Format;
}

/** Files that the operator installed may name a repository; the database, which maintainers edit, may not. */
function repositoryOf(source: string, { repository, content, contentDir }: Options): string {
  const location =
    repository ??
    configuredRepositories().get(source) ??
    loadProviders(content ? contentDir : undefined).find((provider) => provider.source === source)
      ?.repository;
  if (!location) throw new Error("No repository is known. Give one with --repository.");
  return isRemote(location) ? location : path.resolve(location);
}

async function syncEach(target: SyncTarget, names: string[], options: Options): Promise<void> {
  const known = target.sources.map((source) => ({ source }));
  const sources = new Set(names.map((name) => providerNamed(known, name).source));
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  const results: (SyncResult & { provider: string })[] = [];
  for (const provider of sources) {
    const { show, clear } = progressLine(provider);
    try {
      const repository = repositoryOf(provider, options);
      const result = await target
        .sync(provider, { repository, signal: stop.signal, onProgress: show })
        .finally(clear);
      results.push({ provider, ...result });
      if (options.format === "text") print(resultText(provider, result, terminal()));
    } catch (error) {
      if (stop.signal.aborted) throw new Error("Stopped. What was saved stays; run it again to finish.");
      printWarning(`${provider}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
  if (options.format === "json") printJson({ items: results });
  else if (results.some(({ records }) => records.some(({ outcome }) => outcome === "proposed")))
    print([target.proposals]);
}

async function run(given: string[], options: Options): Promise<void> {
  if (options.repository !== undefined && given.length !== 1)
    throw new Error("--repository needs exactly one provider.");
  const names = given.length > 0 ? given : [...configuredRepositories().keys()];
  if (names.length === 0)
    throw new Error("Name a provider, such as kba sync ibm, or set KBA_SYNC_REPOSITORIES.");
  if (options.content) await syncEach(contentTarget(options.contentDir), names, options);
  else await withDatabaseTarget((target) => syncEach(target, names, options));
}

export function define(command: Command): void {
  command
    .description(
      "Read providers' git repositories for new releases, the releases that have each fix, and release notes.",
    )
    .argument("[provider...]", "such as ibm-cloud/ibm (default: those in KBA_SYNC_REPOSITORIES)")
    .option(
      "--repository <url-or-folder>",
      "a git URL or a local clone (default: the configured one, else the provider's own)",
    )
    .option("--content", "write to a checkout's content/ instead of the database")
    .addOption(
      new Option("--content-dir <folder>", "where content/ is").default("content").implies({ content: true }),
    )
    .addOption(formatOption("text", "json"))
    .action(run);
}
