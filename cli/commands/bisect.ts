import { realpathSync } from "node:fs";
import path from "node:path";
import { Option, type Command } from "commander";
import { eventsOf } from "@/core/bisect/boundary";
import { PLAN_TESTS } from "@/core/bisect/judge-plan";
import { loadHclParser } from "@/server/hcl/parser";
import { inScratchFolder } from "@/server/terraform/scratch-folder";
import { bisectText } from "../bisect/bisect-text";
import { explainBoundary } from "../bisect/explain-boundary";
import { confirm, terminalProgress } from "../bisect/progress";
import { moduleAt, ProjectCopy } from "../bisect/project-copy";
import { releasePlanner } from "../bisect/release-planner";
import { runBisection, type Request } from "../bisect/run-bisection";
import { catalogReleases } from "../catalog/catalog-releases";
import { openCatalog, serverOption } from "../catalog/open-catalog";
import { collect, formatOption, type Format } from "../output/format-option";
import { print, printJson, terminal } from "../output/terminal";
import { versionOption } from "../output/version-option";
import { teamPortal } from "../portal/portal-client";
import { sendReport } from "../portal/send-report";
import { interruptibly } from "../releases/interruptibly";
import { openTool, terraformOption } from "../releases/tool";

interface Options extends Request {
  chdir: string;
  var?: string[];
  varFile?: string[];
  terraform?: string;
  yes?: boolean;
  server?: string;
  proposeTo?: string;
  format: Format;
}

async function bisect(typed: string, options: Options, scratch: string, signal: AbortSignal): Promise<void> {
  const { good, bad, chdir, test, address } = options;
  if (good === bad) throw new Error("--good and --bad are the same release.");
  await loadHclParser();
  if (!moduleAt(chdir))
    throw new Error(`${path.resolve(chdir)} holds no configuration. Name a root module with -C.`);
  const portal = options.proposeTo === undefined ? null : teamPortal(options.proposeTo);
  const catalog = await openCatalog(options.server);
  const tool = await openTool(options.terraform, signal);
  const variables = [
    ...(options.varFile ?? []).map((file) => `-var-file=${file}`),
    ...(options.var ?? []).map((pair) => `-var=${pair}`),
  ];

  const copy = new ProjectCopy(realpathSync(chdir), scratch, { tool, variables, signal });
  const provider = await releasePlanner(copy, typed, options);
  const { source } = provider;
  const releases = await catalogReleases(catalog.source, source);
  const found = await runBisection(provider, options, releases, terminalProgress(source, options, signal));
  const known = await explainBoundary(found, { provider, tool, test, address }, catalog);

  const { badOutput, ...answer } = found;
  if (options.format === "json")
    printJson({ provider: source, test, ...answer, events: eventsOf(found), ...known });
  else print(["", ...bisectText(source, found, known, terminal())]);
  if (!portal) return;
  await confirm(`Send this to ${portal.url}?`, options, signal);
  for (const submission of known.submissions) await sendReport(portal, submission);
}

export function define(command: Command): void {
  command
    .description(
      "Find the provider release that starts or ends a fault, by planning a copy of your configuration and state with one release after another.",
    )
    .argument("<provider>", "such as aws or hashicorp/aws")
    .requiredOption(
      "--good <version>",
      "a release that passes the test; older or newer than the bad one",
      versionOption,
    )
    .requiredOption("--bad <version>", "a release that fails it", versionOption)
    .addOption(new Option("--test <test>", "what a good plan has").choices(PLAN_TESTS).default("no-changes"))
    .option("--address <address>", "plan and judge only this resource or module")
    .option("-C, --chdir <folder>", "the root module", ".")
    .option("--var-file <file>", "as for plan, from the root module; repeats", collect)
    .option("--var <name=value>", "as for plan; repeats", collect)
    .option("--plugin-dir <folder>", "take the releases from this mirror, not the registry")
    .addOption(terraformOption())
    .option("-y, --yes", "do not ask before planning or sending")
    .option("--propose-to <url>", "send the redacted report to this portal's inbox")
    .addOption(serverOption())
    .addOption(formatOption("text", "json"))
    .addHelpText(
      "after",
      "\nExit codes: 0 the release or a range was found, 1 an error, or the ends do not differ.",
    )
    .action((provider: string, options: Options) =>
      interruptibly((signal) => inScratchFolder((scratch) => bisect(provider, options, scratch, signal))),
    );
}
