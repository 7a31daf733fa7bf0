import { Option } from "commander";

export type Format = "text" | "json" | "markdown";

export function formatOption(...formats: Format[]): Option {
  return new Option("--format <format>", "how to print the answer").choices(formats).default("text");
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
