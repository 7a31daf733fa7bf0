/** Bytes to report on the big plan: against `JSON.parse`, and at ten times the size. Fails if a target is missed. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readInputs } from "@/core/read/read";
import { diagnose } from "@/core/report/diagnose";
import { BIG_PLAN_CHANGES, bigPlan, type PlanForm } from "./support/big-plan";
import { generatedCatalog } from "./support/generated-catalog";
import { check, percentile } from "./support/verdict";

const RECORDS = 10_000;
/** The first rounds compile the code, so the median is that of a running process. */
const ROUNDS = 15;
const SCALE = 10;
const TARGETS = { text: 2, json: 2.5, scaling: 12 };
const FORMS: PlanForm[] = ["text", "json"];

interface Cost {
  milliseconds: number;
  megabytes: number;
}

const catalog = generatedCatalog(RECORDS);

function report(content: Uint8Array, expectedChanges: number): void {
  const { changes, complete } = diagnose(readInputs([{ name: "plan", content }]), catalog);
  if (changes.length !== expectedChanges || !complete)
    throw new Error(`read ${changes.length} changes of ${expectedChanges}`);
}

function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function compareWithJsonParse(): void {
  const plans = { text: bigPlan("text"), json: bigPlan("json") };
  const source = plans.json.toString();
  const rounds = Array.from({ length: ROUNDS }, () => ({
    parse: millisecondsOf(() => JSON.parse(source)),
    text: millisecondsOf(() => report(plans.text, BIG_PLAN_CHANGES)),
    json: millisecondsOf(() => report(plans.json, BIG_PLAN_CHANGES)),
  }));
  const parse = percentile(
    rounds.map((round) => round.parse),
    0.5,
  );
  for (const form of FORMS) {
    const time = percentile(
      rounds.map((round) => round[form]),
      0.5,
    );
    check(
      `${form} against JSON.parse`,
      time / parse,
      TARGETS[form],
      "x",
      `${time.toFixed(0)} ms, ${parse.toFixed(0)} ms`,
    );
  }
}

/** One diagnosis in a process of its own, so that the peak is this plan's. */
function costAlone(file: string, changes: number): Cost {
  const args = [...process.execArgv, import.meta.filename, file, String(changes)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as Cost;
}

function compareSizes(form: PlanForm, folder: string): void {
  const measure = (times: number): Cost => {
    const file = join(folder, "plan");
    writeFileSync(file, bigPlan(form, times));
    return costAlone(file, BIG_PLAN_CHANGES * times);
  };
  const [small, large] = [measure(1), measure(SCALE)];
  for (const [key, label, unit] of [
    ["milliseconds", "time", "ms"],
    ["megabytes", "peak memory", "MB"],
  ] as const) {
    const detail = `${large[key].toFixed(0)} ${unit}, ${small[key].toFixed(0)} ${unit}`;
    check(`${form} x${SCALE}, ${label}`, large[key] / small[key], TARGETS.scaling, "x", detail);
  }
}

/** Linux hands `maxRSS` down from the parent process, so there the process's own high-water mark is read. */
function peakMegabytes(): number {
  const status = process.platform === "linux" ? readFileSync("/proc/self/status", "utf8") : "";
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1024;
}

const [file, changes] = process.argv.slice(2);
if (file) {
  const content = readFileSync(file);
  const milliseconds = millisecondsOf(() => report(content, Number(changes)));
  console.log(JSON.stringify({ milliseconds, megabytes: peakMegabytes() } satisfies Cost));
} else {
  console.log(`${BIG_PLAN_CHANGES} changes, ${RECORDS} records, median of ${ROUNDS} rounds`);
  compareWithJsonParse();
  const folder = mkdtempSync(join(tmpdir(), "kba-bench-"));
  try {
    for (const form of FORMS) compareSizes(form, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
