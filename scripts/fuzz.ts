/**
 * A longer run of the reader's property tests, through to the report and the draft, and a search
 * for inputs whose cost grows faster than their size. Usage: npm run fuzz -- [SECONDS] [SEED]
 */
import assert from "node:assert";
import fc from "fast-check";
import { diagnose } from "@/core/report/diagnose";
import { draftBugReport } from "@/core/report/draft";
import { cutCatalog, memorySource } from "@/server/bundle/cut-parts";
import { catalogOfContent, loadContent } from "@/server/content/load-content";
import { loadHclParser } from "@/server/hcl/parser";
import { AWKWARD_SHAPES, mangledPaste, misshapenJson, readOrRefuse, tokenSoup } from "@/test/fuzzing";

const seconds = Number(process.argv[2] ?? 60);
const seed = Number(process.argv[3] ?? Date.now() % 2 ** 31);
const SMALL = 100_000;
const GROWTH = 8;
/** Linear growth is 8 and quadratic 64. The margin is for the collector and for noise. */
const WORST_GROWTH = 24;
const NEGLIGIBLE_MILLISECONDS = 20;

const catalog = catalogOfContent(loadContent(), { revision: "fuzz", updated: "" });
const source = memorySource(cutCatalog(catalog));

async function answer(paste: string): Promise<string> {
  const observations = readOrRefuse(paste);
  if (!observations) return "";
  const report = diagnose(observations, catalog);
  return JSON.stringify(report) + (await draftBugReport(observations, report, source)).text;
}

async function millisecondsOf(paste: string): Promise<number> {
  const start = process.cpuUsage();
  await answer(paste);
  return process.cpuUsage(start).user / 1000;
}

await loadHclParser();
console.log(`seed ${seed}`);
const generators = Object.entries({ mangledPaste, tokenSoup, misshapenJson });
for (const [name, generator] of generators) {
  const interruptAfterTimeLimit = (seconds * 1000) / generators.length;
  const property = fc.asyncProperty(generator, async (paste) =>
    assert(!(await answer(paste)).includes("CANARY"), "a sensitive value is in the answer"),
  );
  const run = await fc.check(property, { seed, numRuns: 1e9, interruptAfterTimeLimit, endOnFailure: true });
  console.log(`${name}: ${run.numRuns} runs`);
  if (run.counterexample) {
    console.error(run.errorInstance, JSON.stringify(run.counterexample[0]));
    process.exitCode = 1;
  }
}

for (const [name, shape] of Object.entries(AWKWARD_SHAPES)) {
  const [small, large] = [await millisecondsOf(shape(SMALL)), await millisecondsOf(shape(SMALL * GROWTH))];
  const isTooSlow = large > Math.max(small, NEGLIGIBLE_MILLISECONDS) * WORST_GROWTH;
  console.log(
    `${name}: ${small.toFixed(0)} ms, then ${large.toFixed(0)} ms${isTooSlow ? "  GROWS TOO FAST" : ""}`,
  );
  if (isTooSlow) process.exitCode = 1;
}
