/** Something wrong with a record. Free of the schema library, so pages can import it. */
export interface Problem {
  /** The field, such as `signatures[0].when.change`; empty for the record as a whole. */
  place: string;
  message: string;
}

/** A problem traced to one of the files in a record's folder. */
export interface FileProblem extends Problem {
  file: string;
  line?: number;
}

export type Path = readonly (string | number)[];

export function placeOf(path: Path): string {
  return path
    .map((step, index) => (typeof step === "number" ? `[${step}]` : index === 0 ? step : `.${step}`))
    .join("");
}

export function pathOf(place: string): Path {
  return [...place.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([step, index]) => (index ? Number(index) : step));
}

/** One line in the form that editors and CI logs link: `folder/record.yaml:12: place: cause`. */
export function describeProblem({ file, line, place, message }: FileProblem, folder = ""): string {
  const where = `${folder && `${folder}/`}${file}${line ? `:${line}` : ""}`;
  return [where, file.endsWith(".yaml") && place, message].filter(Boolean).join(": ");
}
