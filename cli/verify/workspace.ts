import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { LOCK_FILE } from "@/core/modules/file-tree";
import { argumentOf } from "@/core/modules/read-file";
import { withSyntaxTree } from "@/core/read/hcl/parser";
import { blocksOf, unquoted } from "@/core/read/hcl/syntax";
import { runProgram, type Environment, type ProgramRun } from "@/server/terraform/run-program";
import { errorIn } from "@/server/terraform/run-terraform";
import { pinReleases, replaceFile, unpinModule } from "../releases/pin-releases";
import type { Job } from "./job";
import type { ProviderBlockSchema, RunningStandIn } from "./stand-ins/stand-in";

const SETTINGS_FILE = "kba_override.tf.json";

/** A step did not do what the repro needs of it. */
export class StepError extends Error {
  constructor(
    message: string,
    readonly output = "",
  ) {
    super(message);
  }
}

function aliasesIn(configuration: string, provider: string): string[] {
  return withSyntaxTree(configuration, (root) =>
    blocksOf(root).flatMap(({ type, labels, node }) => {
      const alias = type === "provider" && labels[0] === provider && argumentOf(node, "alias");
      return alias ? unquoted(alias) : [];
    }),
  );
}

/** A root module of a run, with its state. */
export class Workspace {
  /** As the repro wrote them. On disk their versions are lifted. */
  readonly files = new Map<string, string>();
  private installed: string | null = null;
  private settings: object | undefined;

  constructor(
    private readonly folder: string,
    private readonly job: Job,
    private readonly standIn: RunningStandIn,
    private readonly env: Environment,
  ) {
    mkdirSync(folder);
  }

  write(file: string, text: string): void {
    this.files.set(file, text);
    const onDisk = path.join(this.folder, file);
    replaceFile(onDisk, text);
    unpinModule(path.dirname(onDisk), [this.job.source, ...Object.keys(this.job.runnable.uses ?? {})]);
  }

  private terraform(args: string[]): Promise<ProgramRun> {
    return runProgram(this.job.tool.program, args, { cwd: this.folder, env: this.env, inOwnGroup: false });
  }

  private async needed(args: string[]): Promise<string> {
    const run = await this.terraform([...args, "-no-color"]);
    if (run.code !== 0) throw new StepError(`${args[0]} failed: ${errorIn(run)}`, run.stderr);
    return run.stdout;
  }

  private async providerSchema(): Promise<ProviderBlockSchema> {
    const { provider_schemas } = JSON.parse(await this.needed(["providers", "schema", "-json"])) as {
      provider_schemas: Record<string, { provider: { block: ProviderBlockSchema } }>;
    };
    return provider_schemas[`${this.job.tool.registry}/${this.job.source}`]?.provider.block ?? {};
  }

  private async install(release: string): Promise<void> {
    const { source, runnable, mirror } = this.job;
    for (const stale of [LOCK_FILE, SETTINGS_FILE]) rmSync(path.join(this.folder, stale), { force: true });
    pinReleases(this.folder, { ...runnable.uses, [source]: release });
    await this.needed(["init", `-plugin-dir=${mirror}`]);
    this.settings = await this.standIn.providerSettings?.(release, () => this.providerSchema());
    this.installed = release;
  }

  async run(release: string, args: string[]): Promise<ProgramRun> {
    if (release !== this.installed) await this.install(release);
    if (this.settings) {
      const name = path.posix.basename(this.job.source);
      const aliases = aliasesIn(this.files.get("main.tf") ?? "", name).map((alias) => ({ alias }));
      const blocks = [{}, ...aliases].map((block) => ({ ...block, ...this.settings }));
      replaceFile(path.join(this.folder, SETTINGS_FILE), JSON.stringify({ provider: { [name]: blocks } }));
    }
    return this.terraform(args);
  }
}
