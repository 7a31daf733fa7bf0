import { createInterface } from "node:readline/promises";
import { oneLine } from "../output/terminal";
import type { Progress } from "./run-bisection";

/** Asks only where someone can answer. */
export async function confirm(
  question: string,
  options: { yes?: boolean },
  signal: AbortSignal,
): Promise<void> {
  if (options.yes || !process.stdin.isTTY) return;
  const prompt = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const answer = await prompt.question(`${question} [y/N] `, { signal }).finally(() => prompt.close());
  if (!/^y(es)?$/i.test(answer.trim())) throw new Error("Stopped, as you asked.");
}

/** On standard error, so that standard output holds the answer alone. */
export function terminalProgress(source: string, options: { yes?: boolean }, signal: AbortSignal): Progress {
  const say = (text: string): boolean => process.stderr.write(text);
  let [started, expected] = [0, 0];
  return {
    async announce(plans) {
      expected = plans;
      say(
        `This runs up to ${plans} plans with your credentials, each with another release of ${source}, and one more\n`,
      );
      say(
        "for each release that is skipped. They run on a copy of the folder and its state. Nothing is applied.\n",
      );
      await confirm("Go on?", options, signal);
    },
    starting: (version) => say(`  ${++started}/${expected} ${version.padEnd(9)} `),
    finished({ outcome, reason }) {
      if (outcome === "skipped") expected += 1;
      say(`${outcome.padEnd(8)} ${oneLine(reason)}\n`);
    },
  };
}
