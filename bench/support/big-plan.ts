import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export type PlanForm = "text" | "json";

export const BIG_PLAN_CHANGES = 5000;

function fixture(name: string): Buffer {
  return gunzipSync(readFileSync(join(import.meta.dirname, "../../test/fixtures/big-plan", name)));
}

/** A copy has its own resource names and ids, so that no change retells or follows another copy's. */
function renamed(text: string, copy: number): string {
  return copy === 0 ? text : text.replaceAll("svc", `s${copy}c`).replaceAll("-4000-", `-400${copy}-`);
}

function repeatedText(text: string, times: number): string {
  const start = text.indexOf("\n  # ");
  const end = text.lastIndexOf("\nPlan: ");
  const progressEnd = text.indexOf("\nTerraform used");
  const copies = (part: string): string =>
    Array.from({ length: times }, (_, copy) => renamed(part, copy)).join("");
  const summary = text.slice(end).replace(/\d+(?= to )/g, (count) => String(Number(count) * times));
  return (
    copies(text.slice(0, progressEnd)) +
    text.slice(progressEnd, start) +
    copies(text.slice(start, end)) +
    summary
  );
}

function repeatedJson(text: string, times: number): string {
  return JSON.stringify(JSON.parse(text), (key, value: unknown) =>
    (key === "resources" || key === "resource_changes") && Array.isArray(value)
      ? Array.from({ length: times }, (_, copy): unknown =>
          JSON.parse(renamed(JSON.stringify(value), copy)),
        ).flat()
      : value,
  );
}

/** The bytes of the real plan of 5,000 changes, or of up to ten copies of its changes in one plan. */
export function bigPlan(form: PlanForm, times = 1): Buffer {
  const bytes = fixture(form === "text" ? "plan.txt.gz" : "plan.json.gz");
  if (times === 1) return bytes;
  return Buffer.from((form === "text" ? repeatedText : repeatedJson)(bytes.toString(), times));
}
