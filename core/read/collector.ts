import { ChangeList, type ChangeSource } from "./change-list";
import { MAX_PLANS, tooManyPlans } from "./limits";
import type { Activity, Change, Diagnostic, InUnit, Observations } from "./observations";
import type { Label, Printing } from "./printing";
import { settleVersions } from "./provider-versions";
import { Sightings } from "./sightings";
import { versionsByUnit } from "./unit-versions";
import { unitsOf } from "./units";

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
  "partial-plan":
    "The plan is partial, as a targeted one is. The resources that it leaves out may have changes too.",
  "long-log":
    "The paste holds thousands of messages besides any plan. The later ones were not compared with known issues.",
} as const;

/** A debug log has no end of messages, and each is compared with every phrase of every signature. */
const MAX_DIAGNOSTICS = 2500;

/** Terraform's own words for a plan, or an apply, that leaves resources out. */
const TARGETED = /Resource targeting is in effect|Applied changes may be incomplete/;

const LISTS = ["activities", "configurations", "states", "outputs", "diagnostics", "frames"] as const;
type Lists = Pick<Observations, (typeof LISTS)[number] | "noChanges">;

function isError({ severity }: Diagnostic): boolean {
  return severity === "error";
}

function onlyProvider(lists: (readonly { type: string | null }[])[]): string | undefined {
  const names = new Set<string>();
  for (const list of lists) for (const { type } of list) if (type) names.add(type.split("_", 1)[0] ?? type);
  return names.size === 1 ? [...names][0] : undefined;
}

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
  /** Of the planned changes so far. */
  readonly addresses = new Set<string | null>();
  /** Prose that sounds like an error, and is one if nothing else in the paste says how the run ended. */
  readonly likelyErrors: Diagnostic[] = [];
  readonly sightings = new Sightings();
  /** A plan or an apply was seen to reach its end. */
  ended = false;
  /** Something is known to be missing from a plan. */
  broken = false;
  /** A configuration will need the HCL parser when its attributes are asked for. */
  holdsUnparsedHcl = false;

  private readonly inputs: { name: string; kinds: Set<InputKind> }[] = [];
  private readonly warnings = new Map<string, string>();
  private readonly printings: Printing[] = [];
  /** For each printing, how long each of the lists was when it began. */
  private readonly starts: number[][] = [];
  /** The one that is being read. */
  printing = this.open(undefined);

  /** The name of the input being read. */
  get input(): string {
    return this.inputs.at(-1)?.name ?? "";
  }

  get recognised(): boolean {
    return this.inputs.some(({ kinds }) => kinds.size > 0);
  }

  begin(name: string): void {
    this.inputs.push({ name, kinds: new Set() });
    this.enter(undefined);
  }

  /** What follows is of this unit, or of none that is named. */
  enter(label: Label | undefined): void {
    this.printing = this.open(label);
  }

  /** A plan has reached its end, so the next change starts another. */
  endPlan(form: Printing["form"], end: Printing["end"]): void {
    Object.assign(this.printing, { form, end });
    this.enter(this.printing.label);
  }

  addChange(change: Change, source: ChangeSource): void {
    this.printing.changes.push({ change, source });
    this.addresses.add(change.address);
  }

  addDrift(change: Change, source: ChangeSource): void {
    this.printing.drift.push({ change, source });
  }

  addActivity(activity: Activity): void {
    this.found.activities.push(activity);
    const { did } = activity;
    const last = this.printings.at(-2);
    if (last?.input === this.printing.input && (did === "create" || did === "update" || did === "delete"))
      last.applied = true;
  }

  saw(kind: InputKind): void {
    this.inputs.at(-1)?.kinds.add(kind);
  }

  get isFullOfDiagnostics(): boolean {
    return this.found.diagnostics.length >= MAX_DIAGNOSTICS;
  }

  addDiagnostic(diagnostic: Diagnostic): void {
    const { diagnostics } = this.found;
    if (TARGETED.test(diagnostic.text)) this.warn("partial-plan");
    // Prose gives way to errors, which come at the end of a long debug log.
    const room = diagnostic.severity === "text" ? MAX_DIAGNOSTICS : MAX_DIAGNOSTICS * 2;
    if (diagnostics.length < room) diagnostics.push(diagnostic);
    else this.warn("long-log");
  }

  warn(code: keyof typeof WARNINGS): void {
    this.warnings.set(code, WARNINGS[code]);
    if (code !== "long-log" && code !== "partial-plan") this.broken = true;
  }

  disagree(message: string): void {
    if (!this.warnings.has("summary-mismatch")) this.warnings.set("summary-mismatch", message);
    this.broken = true;
  }

  finish(): Observations {
    const { found, printings } = this;
    const units = unitsOf(printings);
    const [changes, drift] = [new ChangeList(), new ChangeList()];
    printings.forEach((printing, index) => {
      const [unit, another] = units.get(printing) ?? [];
      if (unit !== undefined && another === undefined) {
        const planned = [...printing.changes, ...printing.drift].map(({ change }) => change);
        const others = LISTS.flatMap((name, at): InUnit[] =>
          found[name].slice(this.starts[index]?.[at], this.starts[index + 1]?.[at]),
        );
        for (const each of [...planned, ...others]) each.unit = unit;
      }
      for (const { change, source } of printing.changes) changes.add(change, source);
      for (const { change, source } of printing.drift) drift.add(change, source);
    });

    const all = changes.all();
    const { providers, warnings } = settleVersions(versionsByUnit(printings, units), () =>
      onlyProvider([all, found.activities, found.configurations, found.states, found.diagnostics]),
    );
    // Beside a plan that ran to its end, a line that sounds like an error is some other step's of the pipeline.
    if (!this.ended && !found.diagnostics.some(isError))
      for (const diagnostic of this.likelyErrors) diagnostic.severity = "error";
    const failed = found.diagnostics.some(isError);
    return {
      inputs: this.inputs.map(({ name, kinds }) => ({ name, kinds: [...kinds] })),
      tool: this.sightings.tool,
      era: this.sightings.era,
      providers,
      ...(this.sightings.privateProviders.size > 0 && {
        privateProviders: [...this.sightings.privateProviders],
      }),
      changes: all,
      drift: drift.all(),
      ...found,
      noChanges: this.warnings.has("partial-plan") ? null : found.noChanges,
      complete: this.ended && !this.broken && !failed && !all.some(({ partial }) => partial),
      warnings: [...[...this.warnings].map(([code, message]) => ({ code, message })), ...warnings],
    };
  }

  private open(label: Label | undefined): Printing {
    const printing: Printing = {
      input: this.inputs.at(-1) ?? { name: "" },
      label,
      form: "text",
      end: null,
      applied: false,
      isDistinct: false,
      changes: [],
      drift: [],
      versions: (this.sightings.versions = new Map()),
    };
    if (this.printings.push(printing) > MAX_PLANS) throw tooManyPlans();
    this.starts.push(LISTS.map((name) => this.found[name].length));
    return printing;
  }
}
