import { stringify } from "yaml";
import { explainMismatch } from "./explain-mismatch";
import { parseRecord } from "./parse-record";
import { pathOf, placeOf, type FileProblem, type Problem } from "./problem";
import { readYaml } from "./read-yaml";
import { recordFileSchema, type IssueRecord } from "./record";
import { runnableSchema } from "./runnable";

/** A record's folder: text by path, such as `record.yaml` or `examples/plan.txt`. */
export type RecordFiles = Record<string, string>;

export const RECORD_FILE = "record.yaml";
const CONFIGURATION_FILE = "main.tf";
export const RUNNABLE_FILE = "repro.yaml";
const EXAMPLES = "examples/";
const SCHEMA_HINT = "# yaml-language-server: $schema=../../../record.schema.json\n";

export function recordFromFiles(files: RecordFiles): { record: IssueRecord } | { problems: FileProblem[] } {
  const text = files[RECORD_FILE];
  if (text === undefined) return { problems: [{ file: RECORD_FILE, place: "", message: "is missing" }] };
  const { value, errors } = readYaml(text);
  if (errors.length > 0)
    return { problems: errors.map((error) => ({ file: RECORD_FILE, place: "", ...error })) };
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    const message = "must hold a record's fields, starting with format: 1";
    return { problems: [{ file: RECORD_FILE, line: 1, place: "", message }] };
  }
  const misplaced = ["configuration", "examples", "runnable"].filter((key) => key in value);
  if (misplaced.length > 0) {
    const message = `belongs in ${CONFIGURATION_FILE}, ${RUNNABLE_FILE} or ${EXAMPLES} beside this file`;
    return { problems: misplaced.map((place) => ({ file: RECORD_FILE, place, message })) };
  }

  const runnable = readYaml(files[RUNNABLE_FILE] ?? "");
  if (runnable.errors.length > 0)
    return { problems: runnable.errors.map((error) => ({ file: RUNNABLE_FILE, place: "", ...error })) };

  const beside = {
    configuration: files[CONFIGURATION_FILE],
    examples: examplesOf(files),
    ...(RUNNABLE_FILE in files && { runnable: runnable.value }),
  };
  let parsed = parseRecord({ ...value, ...beside });
  if ("problems" in parsed) parsed = parseRecord({ ...withBareWordsAsText(value), ...beside });
  return "problems" in parsed ? { problems: locateProblems(files, parsed.problems) } : parsed;
}

/** Gives each problem the file, and in a YAML file the line, that its place stands for. */
export function locateProblems(files: RecordFiles, problems: Problem[]): FileProblem[] {
  if (problems.length === 0) return [];
  const { lineOf } = readYaml(files[RECORD_FILE] ?? "");
  return problems.map((problem) => {
    const { place } = problem;
    if (place === "configuration") return { ...problem, file: CONFIGURATION_FILE };
    if (place.startsWith("examples.")) return { ...problem, file: place.replace("examples.", EXAMPLES) };
    const [top, ...inner] = pathOf(place);
    if (top === "runnable") {
      const line = readYaml(files[RUNNABLE_FILE] ?? "").lineOf(inner);
      return { ...problem, place: placeOf(inner), file: RUNNABLE_FILE, line };
    }
    return { ...problem, file: RECORD_FILE, line: lineOf(pathOf(place)) };
  });
}

const YAML_STYLE = { lineWidth: 110, aliasDuplicateObjects: false };

export function recordToFiles({ configuration, examples, runnable, ...fields }: IssueRecord): RecordFiles {
  return {
    // Parsing puts the keys in the schema's order, whatever order a database returned them in.
    [RECORD_FILE]: SCHEMA_HINT + stringify(withoutDefaults(recordFileSchema.parse(fields)), YAML_STYLE),
    ...(runnable && { [RUNNABLE_FILE]: stringify(runnableSchema.parse(runnable), YAML_STYLE) }),
    [CONFIGURATION_FILE]: configuration,
    ...Object.fromEntries(Object.entries(examples).map(([name, text]) => [EXAMPLES + name, text])),
  };
}

function examplesOf(files: RecordFiles): Record<string, string> {
  return Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => path.startsWith(EXAMPLES) && !path.includes("/."))
      .map(([path, text]) => [path.slice(EXAMPLES.length), text]),
  );
}

/** YAML reads `commit: 1234567` and `says: 404` as numbers, where only text can be meant. */
function withBareWordsAsText(fields: object): object {
  type Node = Record<string | number, unknown>;
  for (const { path, wantsText } of explainMismatch(recordFileSchema, fields)) {
    const key = path.at(-1);
    if (!wantsText || key === undefined) continue;
    const parent = path.slice(0, -1).reduce((node, step) => node[step] as Node, fields as Node);
    if (typeof parent[key] !== "object") parent[key] = String(parent[key]);
  }
  return fields;
}

/** In a condition null and false are tests, and an unknown root cause is stated, so those stay. */
function withoutDefaults(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutDefaults);
  if (typeof value !== "object" || value === null) return value;
  const isDefault = (item: unknown): boolean =>
    item === null || item === false || (Array.isArray(item) && item.length === 0);
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key, item]) => key === "rootCause" || !isDefault(item))
      .map(([key, item]) => [key, key === "when" ? item : withoutDefaults(item)]),
  );
}
