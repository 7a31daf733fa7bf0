import { copyFileSync, existsSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import path from "node:path";
import { LOCK_FILE } from "@/core/modules/file-tree";
import { isLocalSource, ModuleReader, type Module } from "@/core/modules/module-reader";
import { installedModules } from "@/core/modules/read-configuration";
import { runProgram, SetupError, type ProgramRun } from "@/server/terraform/run-program";
import { errorIn, UNATTENDED } from "@/server/terraform/run-terraform";
import { diskTree, entriesOf } from "../files/disk-tree";
import type { Tool } from "../releases/tool";
import { DiskCopy, isWithin } from "./copy-folders";

const DATA = ".terraform";

/** These would point `init` back at the real backend, or mix a log into what a plan prints. */
const NOT_PASSED_ON = /^TF_(CLI_ARGS(_(init|get|state.*|workspace.*))?|LOG.*)$/;

export function moduleAt(folder: string): Module | null {
  return new ModuleReader(diskTree(folder)).moduleIn("");
}

/** By real path, as Terraform follows them. */
function withLocalModules(folder: string, found = new Set<string>()): Set<string> {
  found.add(folder);
  for (const { source } of moduleAt(folder)?.calls ?? []) {
    const called = isLocalSource(source) ? path.resolve(folder, source) : "";
    if (existsSync(called) && !found.has(realpathSync(called))) withLocalModules(realpathSync(called), found);
  }
  return found;
}

export interface CopyOptions {
  tool: Tool;
  /** `-var` and `-var-file` flags. */
  variables: string[];
  signal?: AbortSignal;
}

/** A copy of the user's root module and its modules. Terraform runs only here, with the user's environment. */
export class ProjectCopy {
  readonly root: string;
  /** The real folder's `.terraform`. */
  readonly dataFolder: string;
  readonly lockFile: string;
  private readonly disk: DiskCopy;

  constructor(
    real: string,
    readonly scratch: string,
    readonly options: CopyOptions,
  ) {
    this.disk = new DiskCopy(path.join(scratch, "disk"));
    this.disk.build([...withLocalModules(real)]);
    this.root = this.disk.placeOf(real);
    this.dataFolder = path.resolve(real, process.env.TF_DATA_DIR || DATA);
    mkdirSync(this.inData(), { recursive: true });
    for (const file of ["terraform.tfstate", "environment"].filter((name) =>
      existsSync(path.join(this.dataFolder, name)),
    ))
      copyFileSync(path.join(this.dataFolder, file), this.inData(file));
    // The list of installed modules names the data folder, so only the usual one's can be reused.
    if (!process.env.TF_DATA_DIR)
      this.disk.copyFolder(path.join(this.dataFolder, "modules"), this.inData("modules"));
    // With a lock file, every command would ask for the providers first.
    this.lockFile = diskTree(real).read(LOCK_FILE) ?? "";
    rmSync(path.join(this.root, LOCK_FILE), { force: true });
  }

  inData(...names: string[]): string {
    return path.join(this.root, DATA, ...names);
  }

  run(command: string, ...flags: string[]): Promise<ProgramRun> {
    const { tool, variables, signal } = this.options;
    const inherited = Object.entries(process.env).filter(([name]) => !NOT_PASSED_ON.test(name));
    const env = {
      ...Object.fromEntries(inherited),
      ...UNATTENDED,
      TF_INPUT: "0",
      TF_DATA_DIR: DATA,
      TMPDIR: this.scratch,
    };
    // OpenTofu allows variables in a backend and in a module's source.
    const given = command === "plan" || tool.name === "OpenTofu" ? variables : [];
    return runProgram(tool.program, [...command.split(" "), "-no-color", ...given, ...flags], {
      cwd: this.root,
      env,
      signal,
    });
  }

  async needed(command: string, purpose: string): Promise<string> {
    const run = await this.run(command);
    if (run.code !== 0) throw new SetupError(`${purpose}: ${errorIn(run)}`);
    return run.stdout;
  }

  /** Installs the modules that are missing, and gives the folders of all, the root first. */
  async moduleFolders(): Promise<string[]> {
    await this.needed("get", "The modules cannot be installed");
    // A module with an absolute path as its source is installed as a link.
    for (const { name } of entriesOf(this.inData("modules"))?.filter((entry) => entry.isSymbolicLink()) ??
      []) {
      const [link, target] = [this.inData("modules", name), realpathSync(this.inData("modules", name))];
      rmSync(link);
      this.disk.copyFolder(target, link);
    }
    const installed = [...installedModules(diskTree(this.root), "").values()].map(({ Dir }) =>
      path.resolve(this.root, Dir),
    );
    const folders = [this.root, ...installed].filter(existsSync).map((folder) => realpathSync(folder));
    return [...new Set(folders)].filter((folder) => isWithin(folder, this.scratch));
  }
}
