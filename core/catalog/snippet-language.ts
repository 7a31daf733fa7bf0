const PROMPT_OR_VARIABLE = /^(\$ |[A-Z][A-Z_]*=\S)/;
const COMMAND_WITH_ARGUMENT = /^[\w./-]+ +[\w-]/;

/** A workaround's snippet is HCL unless its first line of code reads as a command. */
export function snippetLanguage(snippet: string): "hcl" | "shell" {
  const lines = snippet.split("\n").map((line) => line.trim());
  const first = lines.find((line) => line !== "" && !/^(#|\/\/)/.test(line)) ?? "";
  const isCommand =
    PROMPT_OR_VARIABLE.test(first) || (COMMAND_WITH_ARGUMENT.test(first) && !first.endsWith("{"));
  return isCommand ? "shell" : "hcl";
}
