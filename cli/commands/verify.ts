import { readFileSync } from "node:fs";
import path from "node:path";
import { Option, type Command } from "commander";
import { counted } from "@/core/text/wording";
import { localContentDir } from "@/server/content/content-files";
import { loadHclParser } from "@/server/hcl/parser";
import { cacheFolder } from "@/server/settings";
import { collect, formatOption, type Format } from "../output/format-option";
import { indented, print, printJson, printWarning, terminal } from "../output/terminal";
import { teamPortal } from "../portal/portal-client";
import { sendReport, versionReport } from "../portal/send-report";
import { interruptibly } from "../releases/interruptibly";
import { openTool, terraformOption } from "../releases/tool";
import { chooseRuns } from "../verify/choose-runs";
import { namespaceCommand } from "../verify/isolate";
import type { Job } from "../verify/job";
import { runChosen } from "../verify/run-chosen";
import { runJob } from "../verify/run-job";
import { trialText } from "../verify/trial-text";
import type { Trial } from "../verify/verify-record";
import { writeRuns } from "../verify/write-runs";

interface Options {
  release?: string[];
  content?: string;
  terraform?: string;
  pluginDir?: string;
  condaForge?: boolean;
  cache?: string;
  write?: boolean;
  proposeTo?: string;
  showOutput?: boolean;
  format: Format;
  job?: string;
}

function exitCodeOf(trials: readonly Trial[]): number {
  if (trials.some((trial) => "verdict" in trial && trial.verdict === "contradicts")) return 2;
  return trials.some(({ outcome }) => outcome === "inconclusive") ? 1 : 0;
}

async function verify(targets: string[], options: Options, signal: AbortSignal): Promise<void> {
  const { release = [], content = localContentDir(), pluginDir, condaForge, showOutput } = options;
  const portal = options.proposeTo === undefined ? null : teamPortal(options.proposeTo);
  const chosen = chooseRuns(targets, release, content);
  if (chosen.length === 0 && targets.length > 0)
    throw new Error("No --release is of these records' provider.");
  const namespace = namespaceCommand();
  if (namespace.length === 0)
    printWarning(
      "There is no network namespace here. Providers are kept from real clouds only by their settings.",
    );
  await loadHclParser();
  const how = {
    tool: await openTool(options.terraform, signal),
    cache: path.resolve(options.cache ?? cacheFolder()),
    onInstall: (what: string) => printWarning(`installing ${what}`),
    ...{ pluginDir, condaForge, namespace, signal },
  };
  const say = options.format === "text" ? print : () => {};

  const results: { id: string; runs: Trial[] }[] = [];
  for (const one of chosen) {
    const { id } = one.record;
    say([id]);
    const runs = await runChosen(one, how, (trial) =>
      say([trialText(trial, terminal()), ...(showOutput ? indented(trial.output, 4) : [])]),
    );
    results.push({ id, runs });
    if (options.write) writeRuns(one, runs);
    for (const trial of runs)
      if (portal && "proposes" in trial && trial.proposes)
        await sendReport(portal, versionReport(id, trial.proposes));
  }

  const trials = results.flatMap(({ runs }) => runs);
  process.exitCode = exitCodeOf(trials);
  if (options.format === "json") return printJson({ isolated: namespace.length > 0, records: results });
  const sound = results.filter(({ runs }) => exitCodeOf(runs) === 0).length;
  print([
    results.length === 0
      ? "No record with a repro that runs is open there."
      : `${sound} of ${counted(results.length, "record")} held, in ${counted(trials.length, "run")}.`,
  ]);
}

export function define(command: Command): void {
  command
    .description(
      "Run records' repros on real provider builds, against stand-ins on loopback. A repro can run programs: read one that you did not write.",
    )
    .argument("[id...]", "records, by id or folder (default: all with a repro.yaml)")
    .option(
      "--release <version>",
      "try this release; repeats. SOURCE@VERSION with no id reruns the open records",
      collect,
    )
    .option("--write", "store the runs, the real output and the proposed events in the records' folders")
    .option("--propose-to <url>", "send the proposed events to this portal's inbox")
    .option("--show-output", "print what the last step printed")
    .option("--content <folder>", "where the records are (default: ./content, else the bundled ones)")
    .addOption(terraformOption())
    .option("--plugin-dir <folder>", "take provider builds from this mirror, not the registry")
    .option("--conda-forge", "install stand-ins and provider builds from conda-forge, with micromamba")
    .option("--cache <folder>", "where to keep what is installed (default: your cache folder)")
    .addOption(formatOption("text", "json"))
    .addOption(new Option("--job <file>").hideHelp())
    .addHelpText(
      "after",
      "\nExit codes: 0 every run fits its record, 2 one contradicts it, 1 an error or an inconclusive run.",
    )
    .action(async (targets: string[], options: Options) => {
      if (options.job) return printJson(await runJob(JSON.parse(readFileSync(options.job, "utf8")) as Job));
      await interruptibly((signal) => verify(targets, options, signal));
    });
}
