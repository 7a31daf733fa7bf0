import { ChangeList } from "./change-list";
import type { Observations } from "./observations";
import { Sightings } from "./sightings";

export type InputKind =
  | "plan-text"
  | "plan-json"
  | "plan-stream"
  | "progress-log"
  | "configuration"
  | "state"
  | "outputs"
  | "diagnostics"
  | "stack-trace"
  | "lock-file"
  | "versions"
  | "text";

const WARNINGS = {
  "cut-off": "The plan is cut off or shortened, so changes may be missing.",
  "plan-failed": "Planning failed, so the plan shows only some of the changes.",
  deferred: "Some changes are deferred to a later plan and are not listed.",
  "long-prose":
    "The paste holds a great deal of text that is not Terraform's. Only the start of that was read.",
} as const;

type Lists = Pick<
  Observations,
  "activities" | "configurations" | "states" | "outputs" | "diagnostics" | "frames" | "noChanges"
>;

/** Gathers what the readers find across all inputs. */
export class Collector {
  readonly found: Lists = {
    activities: [],
    configurations: [],
    states: [],
    outputs: [],
    diagnostics: [],
    frames: [],
    noChanges: null,
  };
  readonly changes = new ChangeList();
  readonly drift = new ChangeList();
  readonly sightings = new Sightings();
  /** A plan or an apply was seen to reach its end. */
  ended = false;
  /** Something is known to be missing from a plan. */
  broken = false;

  private readonly inputs: { name: string; kinds: Set<InputKind> }[] = [];
  private readonly warnings = new Map<string, string>();

  /** The name of the input being read. */
  get input(): string {
    return this.inputs.at(-1)?.name ?? "";
  }

  get recognised(): boolean {
    return this.inputs.some(({ kinds }) => kinds.size > 0);
  }

  begin(name: string): void {
    this.inputs.push({ name, kinds: new Set() });
  }

  saw(kind: InputKind): void {
    this.inputs.at(-1)?.kinds.add(kind);
  }

  warn(code: keyof typeof WARNINGS): void {
    this.warnings.set(code, WARNINGS[code]);
    if (code !== "long-prose") this.broken = true;
  }

  disagree(message: string): void {
    if (!this.warnings.has("summary-mismatch")) this.warnings.set("summary-mismatch", message);
    this.broken = true;
  }

  finish(): Observations {
    const { found } = this;
    const changes = this.changes.all();
    const named = [changes, found.activities, found.configurations, found.states, found.diagnostics];
    const { providers, warnings } = this.sightings.resolve(named);
    const failed = found.diagnostics.some(({ severity }) => severity === "error");
    return {
      inputs: this.inputs.map(({ name, kinds }) => ({ name, kinds: [...kinds] })),
      tool: this.sightings.tool,
      providers,
      changes,
      drift: this.drift.all(),
      ...found,
      complete: this.ended && !this.broken && !failed && !changes.some(({ partial }) => partial),
      warnings: [...[...this.warnings].map(([code, message]) => ({ code, message })), ...warnings],
    };
  }
}
