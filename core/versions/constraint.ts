import { compareVersions, isPrerelease } from "./order";

/**
 * Terraform's version constraints, which are not npm's: a comma means "and", there is no "or",
 * missing parts are zero, and only an exact term selects a prerelease.
 */
export type Constraint = { operator: "=" | "!=" | ">" | ">=" | "<" | "<="; version: string }[];

const TERM =
  /^(=|!=|>=|<=|>|<|~>)? ?(\d{1,9})(?:\.(\d{1,9}))?(?:\.(\d{1,9})(-[0-9A-Za-z]{1,30}(?:\.\d{1,9})?)?)?$/;

/** Null where Terraform would refuse the text. */
export function parseConstraint(text: string): Constraint | null {
  const constraint: Constraint = [];
  for (const term of text.split(",")) {
    const parts = TERM.exec(term.trim().replace(/\s+/g, " "));
    if (!parts) return null;
    const [, operator = "=", major, minor = "0", patch, prerelease = ""] = parts;
    const version = `${major}.${minor}.${patch ?? "0"}${prerelease}`;
    if (operator === "~>") {
      const limit = patch === undefined ? `${Number(major) + 1}.0.0` : `${major}.${Number(minor) + 1}.0`;
      constraint.push({ operator: ">=", version }, { operator: "<", version: limit });
    } else constraint.push({ operator: operator as Constraint[number]["operator"], version });
  }
  return constraint;
}

const HOLDS: Record<Constraint[number]["operator"], (order: number) => boolean> = {
  "=": (order) => order === 0,
  "!=": (order) => order !== 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
};

/** By order alone, as for a version that is already installed. */
export function inRange(version: string, constraint: Constraint): boolean {
  return constraint.every((term) => HOLDS[term.operator](compareVersions(version, term.version)));
}

/** Whether `terraform init` may select this version. */
export function satisfies(version: string, constraint: Constraint): boolean {
  if (isPrerelease(version) && !constraint.some(({ operator }) => operator === "=")) return false;
  return inRange(version, constraint);
}
