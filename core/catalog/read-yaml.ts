import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type ErrorCode } from "yaml";
import type { Path } from "./problem";

export interface YamlFile {
  value: unknown;
  errors: { line: number; message: string }[];
  /** The line of the value at `path`, or of the nearest thing above it that the file has. */
  lineOf(path: Path): number;
}

const QUOTE_IT = "put the text in quotes, or under >- on lines of its own";

const ADVICE: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "indent with spaces",
  BLOCK_AS_IMPLICIT_KEY: `check the indentation, and if text holds ": ", ${QUOTE_IT}`,
  BAD_SCALAR_START: QUOTE_IT,
  UNEXPECTED_TOKEN: `if text starts with a quote or bracket, ${QUOTE_IT}`,
  MULTIPLE_DOCS: "a file holds one record",
};

/** What copying from a web page or a chat leaves in a line, for which the parser's words mislead. */
function pastedFault(line = ""): string | undefined {
  if (line.startsWith("```")) return "a Markdown code fence is not YAML; remove it";
  return line.includes("\u00a0") ? "this line has a no-break space; retype it with plain spaces" : undefined;
}

/** Reads YAML without its two silent losses: `1.10` stays "1.10", and text cut by ` #` is an error. */
export function readYaml(text: string): YamlFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "error" });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  // After the first syntax error the others are mostly its echoes.
  const errors = document.errors.slice(0, 1).map(({ code, message, pos }) => ({
    line: lineAt(pos[0]),
    message:
      pastedFault(text.split("\n")[lineAt(pos[0]) - 1]) ?? [message, ADVICE[code]].filter(Boolean).join("; "),
  }));
  const fail = (offset: number | undefined, message: string): number =>
    errors.push({ line: lineAt(offset), message });

  visit(document, {
    Alias(_, node) {
      if (!node.resolve(document)) fail(node.range?.[0], `text that starts with * needs quotes`);
    },
    Scalar(_, node) {
      if (node.type !== "PLAIN" || !node.range) return;
      if (typeof node.value === "number" && String(node.value) !== node.source) node.value = node.source;
      const comment = /^[ \t]+#(\S?)/.exec(text.slice(node.range[1], node.range[2]));
      if (comment && (comment[1] || node.source?.includes(" "))) {
        fail(
          node.range[1],
          `YAML drops everything after " #"; ${QUOTE_IT}, or give the comment its own line`,
        );
      }
    },
  });

  function lineOf(path: Path): number {
    let node: unknown = document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && key.value === step)
        : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const marker = pair?.key ?? node;
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
    }
    return lineAt(offset);
  }

  try {
    return { value: errors.length > 0 ? undefined : document.toJS(), errors, lineOf };
  } catch (error) {
    // The library throws when aliases would expand without bound.
    return { value: undefined, errors: [{ line: 1, message: (error as Error).message }], lineOf };
  }
}
