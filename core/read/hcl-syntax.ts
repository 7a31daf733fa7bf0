import { lineFinder, parseHcl } from "./hcl/parse";

export interface HclError {
  line: number;
  message: string;
}

/** Where a text fails to parse as HCL, at most once for each line. */
export function hclErrors(source: string): HclError[] {
  const text = `${source.replaceAll("\r\n", "\n").trimEnd()}\n`;
  if (text === "\n") return [];
  const lineAt = lineFinder(text);
  const errors = new Map<number, string>();
  parseHcl(text).iterate({
    enter({ type, from }) {
      if (!type.isError) return;
      const line = lineAt(Math.min(from, text.length - 1));
      const found = /\S{1,30}/.exec(text.slice(from, from + 200))?.[0];
      if (!errors.has(line))
        errors.set(line, found ? `unexpected ${found}` : "unexpected end: something is not closed");
    },
  });
  return [...errors].map(([line, message]) => ({ line, message }));
}
