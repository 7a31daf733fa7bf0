import type { Runnable } from "@/core/catalog/runnable";
import type { Tool } from "../releases/tool";

/** One repro on one release, with all that it needs already installed. */
export interface Job {
  tool: Tool;
  source: string;
  release: string;
  configuration: string;
  runnable: Runnable;
  /** A mirror with every build that the steps use. */
  mirror: string;
  /** Empty, and removed afterwards. */
  folder: string;
}

export type JobResult =
  | {
      /** What the last command printed, after `main.tf` where the repro asks for that. */
      output: string;
      /** The last command failed, and the repro does not expect that. */
      failure: string | null;
      standIn?: string;
    }
  /** An earlier step failed. */
  | { stopped: string; output: string }
  | { cannotRun: string };
