import { isRead, tryReading } from "../lint/read-example";
import type { Change } from "../read/observations";
import { counted } from "../text/wording";
import type { Probe } from "./narrow";

export const PLAN_TESTS = ["no-changes", "no-replacement", "no-error"] as const;

export interface PlanTest {
  test: (typeof PLAN_TESTS)[number];
  /** A resource, an instance or a module. */
  address?: string;
}

export interface PlanResult {
  /** Of `plan -detailed-exitcode`: 0 empty, 2 changes, else an error. */
  code: number | null;
  output: string;
  /** Its first error. */
  error: string;
}

/** The release got no further than starting or reading the state, so the plan says nothing of it. */
const NOT_TRIED =
  /managed by newer provider version|Failed to (load plugin schemas|instantiate provider|decode resource from state)|Incompatible API version|Unable to Read Previously Saved State/i;

function isAt(wanted: string | undefined, { address }: Change): boolean {
  return (
    wanted === undefined || ["", "[", "."].some((next) => `${address}\0`.startsWith(wanted + (next || "\0")))
  );
}

/** The changes that fail the test. */
export function offendingChanges(changes: readonly Change[], { test, address }: PlanTest): Change[] {
  const actions = test === "no-replacement" ? ["replace"] : ["create", "update", "delete", "replace"];
  return test === "no-error"
    ? []
    : changes.filter((one) => isAt(address, one) && actions.includes(one.action ?? ""));
}

export function judgePlan({ code, output, error }: PlanResult, wanted: PlanTest): Omit<Probe, "version"> {
  const { test, address } = wanted;
  if (code !== 0 && code !== 2) {
    // Whether a plan that failed would have been empty is not known.
    const counts = test === "no-error" && code !== null && !NOT_TRIED.test(output);
    return { outcome: counts ? "bad" : "skipped", reason: error };
  }
  if (test === "no-error") return { outcome: "good", reason: "no error" };
  if (code === 0) return { outcome: "good", reason: "no changes" };

  const plan = tryReading({ name: "plan", content: output });
  if (!isRead(plan)) return { outcome: "skipped", reason: plan.message };
  const [first, ...others] = offendingChanges(plan.changes, wanted);
  if (first) {
    const rest = others.length > 0 ? `, and ${counted(others.length, "other")}` : "";
    return { outcome: "bad", reason: `${first.action} ${first.address}${rest}` };
  }
  if (test === "no-replacement") return { outcome: "good", reason: "no replacement" };
  return address === undefined
    ? { outcome: "bad", reason: "the plan changes only outputs or the state" }
    : { outcome: "good", reason: "no changes there" };
}
