import { Fragment, type ReactNode } from "react";
import { createCssVariablesTheme, createHighlighterCoreSync, type HighlighterCore } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import terraform from "shiki/langs/terraform.mjs";
import { CodeBlock, type CodeBlockProps } from "./code-block";

/** Longer code is shown plain, so that one record cannot hold up the server. */
const LONGEST_HIGHLIGHTED = 12_000;
const LONGEST_LINE = 400;

const PLAN_LINES: [RegExp, string][] = [
  [/^[│\s]*(Error:|panic:|-\/\+ |\+\/- |- )/, "text-danger"],
  [/^\s*\+ /, "text-success"],
  [/^\s*~ /, "text-warning"],
  [/^\s*#/, "text-muted"],
];

let highlighter: HighlighterCore | undefined;

function configurationLines(code: string): ReactNode[] {
  highlighter ??= createHighlighterCoreSync({
    themes: [createCssVariablesTheme({ name: "portal" })],
    langs: [terraform],
    engine: createJavaScriptRegexEngine(),
  });
  return highlighter
    .codeToTokensBase(code, { lang: "terraform", theme: "portal", tokenizeMaxLineLength: LONGEST_LINE })
    .map((tokens) =>
      tokens.map(({ content, color, offset }) =>
        color === "var(--shiki-foreground)" ? (
          content
        ) : (
          <span key={offset} style={{ color }}>
            {content}
          </span>
        ),
      ),
    );
}

function outputLines(code: string): ReactNode[] {
  return code.split("\n").map((line, index) => (
    <span key={index} className={PLAN_LINES.find(([start]) => start.test(line))?.[1]}>
      {line}
    </span>
  ));
}

interface HighlightedCodeProps extends Omit<CodeBlockProps, "children"> {
  /** `output` is what Terraform printed: a plan or an error. */
  language?: "terraform" | "output";
}

/** For server components only: the grammar is too large to send to a browser. */
export function HighlightedCode({ language = "terraform", ...block }: HighlightedCodeProps): ReactNode {
  if (block.code.length > LONGEST_HIGHLIGHTED) return <CodeBlock {...block} />;
  const lines = (language === "terraform" ? configurationLines : outputLines)(block.code.trimEnd());
  return (
    <CodeBlock {...block}>
      {lines.map((line, index) => (
        <Fragment key={index}>
          {index > 0 && "\n"}
          {line}
        </Fragment>
      ))}
    </CodeBlock>
  );
}
