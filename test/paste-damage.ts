/** What logs, bots and clipboards do to Terraform's output, as functions of clean text. */

type Damage = (text: string) => string;

function eachLine(edit: (line: string, index: number) => string): Damage {
  return (text) => text.split("\n").map(edit).join("\n");
}

function prefixed(prefix: string): Damage {
  return eachLine((line) => prefix + line);
}

function wrapAtSpaces(line: string, width: number): string {
  const at = line.lastIndexOf(" ", width);
  if (line.length <= width || at <= line.search(/\S/) + 2) return line;
  return `${line.slice(0, at)}\n${wrapAtSpaces(line.slice(at + 1), width)}`;
}

/** After these, every value can still be read exactly. */
export const HARMLESS: Record<string, Damage> = {
  "GitHub Actions": prefixed("2025-03-04T09:10:11.1234567Z "),
  "gh run view": prefixed("plan\tRun terraform plan\t2025-03-04T09:10:11.1234567Z "),
  GitLab: (text) =>
    `\x1b[0Ksection_start:1741079411:step_script\r\x1b[0K\x1b[36;1mExecuting\x1b[0;m\n${prefixed("2025-03-04T09:10:11.123456Z 01O ")(text)}`,
  Jenkins: prefixed("[2025-03-04T09:10:11.123Z] "),
  "Jenkins clock": prefixed("09:10:11  "),
  "Azure Pipelines": (text) =>
    prefixed("2025-03-04T09:10:11.1234567Z ")(
      `##[section]Starting: plan\n${text}\n##[section]Finishing: plan`,
    ),
  Schematics: eachLine(
    (line, index) => `${index % 3 ? " " : ""}2025/03/04 09:10:11 Terraform plan | ${line}`,
  ),
  Terratest: prefixed("TestStack/eu 2025-03-04T09:10:11Z logger.go:66: "),
  Terragrunt: prefixed("09:10:11.123 STDOUT terraform: "),
  "Terragrunt unit": prefixed("09:10:11.123 STDOUT [live/app] tofu: "),
  "Terragrunt key-value": prefixed(
    "time=2025-03-04T09:10:11Z level=stdout prefix=live/app tf-path=tofu msg=",
  ),
  "Terragrunt module prefix": prefixed("[/srv/live/app] "),
  "Terragrunt in GitHub Actions": prefixed("2025-03-04T09:10:11.1234567Z 09:10:11.123 STDOUT terraform: "),
  "Docker Compose": prefixed("terraform-1  | "),
  "Markdown quote": prefixed("> "),
  "nested quote": prefixed("> > "),
  "indented code": prefixed("    "),
  "fenced report": (text) =>
    `### Actual behavior\n\nIt does this:\n\n\`\`\`hcl\n${text}\n\`\`\`\n\n- one\n- two\n`,
  "report without fences": (text) => `I ran plan and got\n${text}\nAny idea why?\n`,
  "HTML entities": (text) => text.replaceAll("&", "&amp;").replaceAll(">", "&gt;").replaceAll('"', "&quot;"),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "byte-order mark": (text) => `\ufeff${text}`,
  "non-breaking spaces": eachLine((line) => line.replace(/^ +/, (indent) => "\u00a0".repeat(indent.length))),
  Atlantis: (text) =>
    `Ran Plan for dir: \`.\` workspace: \`default\`\n\n<details><summary>Show Output</summary>\n\n\`\`\`diff\n${text.replace(/^( +)([-+~]) /gm, (_, indent: string, mark: string) => `${mark === "~" ? "!" : mark}${indent} `)}\n\`\`\`\n</details>\n\n${/^Plan: .*/m.exec(text)?.[0] ?? ""}\n`,
  tfcmt: (text) =>
    `## Plan Result\n\n<pre><code>${/^Plan: .*/m.exec(text)?.[0] ?? ""}</code></pre>\n\n* Update\n${[...text.matchAll(/^ {2}# (\w\S+) will be updated/gm)].map(([, address]) => `  * ${address}\n`).join("")}\n<details><summary>Change Result (Click me)</summary>\n\n\`\`\`hcl\n${text}\n\`\`\`\n</details>\n`,
};

/** After these, the text of a heredoc or the spaces in a wrapped string may be lost. */
export const LOSSY: Record<string, Damage> = {
  "lost indentation": eachLine((line) => line.trim()),
  "collapsed spaces": eachLine((line) => line.replace(/ +/g, " ")),
  "tabs for indentation": eachLine((line) =>
    line.replace(/^(?: {4})+/, (run) => "\t".repeat(run.length / 4)),
  ),
  "Markdown line breaks": eachLine((line) => `${line.trim()}  `),
  "no blank lines": (text) => text.replace(/\n\n+/g, "\n"),
  "double spacing": (text) => text.replaceAll("\n", "\n\n"),
  "bold headers": (text) => text.replace(/^ +# (.+) (will|must)/gm, "**# $1** $2"),
  "wrapped at words": eachLine((line) => wrapAtSpaces(line, 72)),
  "wrapped at the edge": eachLine((line) => line.match(/.{1,80}/gu)?.join("\n") ?? ""),
};
