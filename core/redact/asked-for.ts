import type { Pattern } from "../catalog/pattern";
import type { AttributeTest, Logic, Test, ValueTest } from "../catalog/signature";
import type { GuideSignature } from "../match/guide-signature";
import { asList } from "../match/logic";
import { lastName } from "../schema/names";

/** The words that a catalog's signatures and patterns look for. They are public, and a diagnosis turns on them. */
export interface AskedFor {
  /** Each holds of a message that has all of `says`. */
  errors: { says: string[]; without: string[] }[];
  frames: string[];
  /** Dotted paths, with stars. */
  paths: string[];
  /** A value with stars, and the name with stars of the attribute that it is asked of. */
  values: { name: string; value: string }[];
}

function leavesOf<T extends object>(logic: Logic<T>): T[] {
  const { all, any, none } = logic as Partial<Record<"all" | "any" | "none", Logic<T>[]>>;
  return (all ?? any ?? none)?.flatMap((each) => leavesOf(each)) ?? [logic as T];
}

function literalsOf(test: ValueTest | undefined): string[] {
  if (test === undefined || test === null) return [];
  if (typeof test !== "object") return [String(test)];
  if ("like" in test) return [test.like];
  if ("oneOf" in test) return test.oneOf.flatMap(literalsOf);
  return "not" in test ? literalsOf(test.not) : [];
}

function addAttributes(condition: Logic<AttributeTest> | undefined, into: AskedFor): void {
  for (const test of condition ? leavesOf(condition) : []) {
    const paths = asList(test.path ?? "*");
    into.paths.push(...paths, ...asList(test.movedTo ?? []), ...(test.readded?.except ?? []));
    for (const value of [test.before, test.after, test.value].flatMap(literalsOf))
      into.values.push(...paths.map((path) => ({ name: lastName(path), value })));
    addAttributes(test.has, into);
  }
}

function addTest(test: Test, into: AskedFor): void {
  if ("error" in test) {
    into.errors.push({ says: asList(test.error.says), without: asList(test.error.without ?? []) });
  } else if ("frame" in test) {
    into.frames.push(...Object.values(test.frame));
  } else if ("output" in test) {
    addAttributes(test.output, into);
  } else if ("change" in test || "drift" in test) {
    const { has, only = [] } = "change" in test ? test.change : test.drift;
    into.paths.push(...only);
    addAttributes(has, into);
  } else if ("config" in test || "state" in test) {
    addAttributes(("config" in test ? test.config : test.state).has, into);
  }
}

export function askedFor(
  owners: readonly { signatures: readonly Pick<GuideSignature, "when">[] }[],
  patterns: readonly Pattern[],
): AskedFor {
  const into: AskedFor = { errors: [], frames: [], paths: [], values: [] };
  for (const { signatures } of owners) {
    for (const { when } of signatures)
      if (typeof when !== "string") for (const test of leavesOf<Test>(when)) addTest(test, into);
  }
  for (const pattern of patterns) {
    const { id, telltales = [], doubt, longIds = [], longPrincipals = [], filledIn = [] } = pattern;
    const isOfMembers = id === "injected-members";
    const phrases = [...(isOfMembers ? [] : telltales), ...(doubt?.unless ?? [])];
    into.errors.push(...phrases.map((phrase) => ({ says: [phrase], without: [] })));
    const defaults = pattern.defaultValues?.flatMap((value) => [
      value,
      value.toUpperCase(),
      value.charAt(0).toUpperCase() + value.slice(1),
    ]);
    const forms = [...(isOfMembers ? telltales : []), ...longIds, ...longPrincipals, ...(defaults ?? [])];
    into.values.push(...forms.map((form) => ({ name: "*", value: form.replace("#", "*") })));
    for (const [path = "", value = ""] of filledIn.map((entry) => entry.split("="))) {
      into.paths.push(path);
      into.values.push({ name: lastName(path), value });
    }
    const { freeText, triggers, bookkeeping, stamped, selfReported, ordered, verbatim, unordered } = pattern;
    const copied = pattern.copied?.flatMap((entry) => entry.split("="));
    const lists = [
      freeText,
      triggers,
      bookkeeping,
      stamped,
      selfReported,
      ordered,
      verbatim,
      unordered,
      copied,
    ];
    into.paths.push(...lists.flatMap((list) => list ?? []));
  }
  return into;
}
