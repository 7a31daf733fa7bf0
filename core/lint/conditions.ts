import type { Problem } from "../catalog/problem";
import type { IssueRecord } from "../catalog/record";
import type { AttributeTest, Condition, Logic, Test, ValueTest } from "../catalog/signature";
import { parseConstraint } from "../versions/constraint";

/** The least that a paste must show for a condition to hold. */
const NOTHING = 0;
const A_RESOURCE = 1;
const A_DETAIL = 2;

/** What can be told of a signature without running it. */
export function conditionProblems({ signatures }: IssueRecord): Problem[] {
  return signatures.flatMap(({ when, confidence }, index) => {
    const place = `signatures[${index}].when`;
    const problems = testsOf(when, place).flatMap(({ test, place }): Problem[] =>
      "terraform" in test && !parseConstraint(test.terraform)
        ? [
            {
              place: `${place}.terraform`,
              message: `"${test.terraform}" is not a version constraint such as "< 1.4"`,
            },
          ]
        : [],
    );
    const needs = evidenceFor(when);
    if (needs === NOTHING) {
      const message =
        "can hold with nothing of this bug in the paste; ask for a change, error, frame or resource";
      problems.push({ place, message });
    } else if (needs === A_RESOURCE && confidence !== "low") {
      const message = `can hold without any named attribute, phrase or frame, which is too little for ${confidence} confidence`;
      problems.push({ place, message });
    }
    return problems;
  });
}

/** Every test of a condition, with its place. */
export function testsOf(condition: Condition, place = ""): { test: Test; place: string }[] {
  const under = (key: string, parts: Condition[]): ReturnType<typeof testsOf> =>
    parts.flatMap((part, index) => testsOf(part, `${place}.${key}[${index}]`));
  if ("all" in condition) return under("all", condition.all);
  if ("any" in condition) return under("any", condition.any);
  if ("none" in condition) return under("none", condition.none);
  return [{ test: condition, place }];
}

function evidenceFor(condition: Condition): number {
  if ("all" in condition) return Math.max(...condition.all.map(evidenceFor));
  if ("any" in condition) return Math.min(...condition.any.map(evidenceFor));
  if ("none" in condition || "terraform" in condition || "noChanges" in condition) return NOTHING;
  return namesDetail(condition) ? A_DETAIL : A_RESOURCE;
}

function namesDetail(test: Test): boolean {
  if ("error" in test) return [test.error.says].flat().some(isNamed);
  if ("frame" in test) return Object.values(test.frame).some(isNamed);
  if ("output" in test) return namesAttribute(test.output, false);
  if ("config" in test) return namesAttribute(test.config.has, true);
  if ("state" in test) return namesAttribute(test.state.has, true);
  const change = "change" in test ? test.change : "drift" in test ? test.drift : {};
  return namesAttribute(change.has, false) || (change.only?.length !== 0 && !!change.only?.every(isNamed));
}

/** An argument that is left out says something; an attribute that does not change says nothing. */
function namesAttribute(test: Logic<AttributeTest> | undefined, absenceCounts: boolean): boolean {
  if (!test) return false;
  const names = (part: Logic<AttributeTest> | undefined): boolean => namesAttribute(part, absenceCounts);
  if ("all" in test) return test.all.some(names);
  if ("any" in test) return test.any.every(names);
  if ("none" in test) return absenceCounts && test.none.some(names);
  const hasPath = test.path !== undefined && [test.path].flat().every(isNamed);
  return hasPath || [test.before, test.after, test.value].some(namesValue) || names(test.has);
}

function namesValue(test: ValueTest | undefined): boolean {
  if (typeof test === "string") return isNamed(test);
  if (typeof test !== "object" || test === null) return false;
  return "like" in test ? isNamed(test.like) : "oneOf" in test && test.oneOf.every(namesValue);
}

/** More than wildcards and punctuation. */
function isNamed(pattern: string): boolean {
  return /[\p{L}\d]/u.test(pattern);
}

/** The resource types that a condition names itself, beside the record's. */
export function typesTested(condition: Condition): string[] {
  return testsOf(condition).flatMap(({ test }) => {
    const [detail]: unknown[] = Object.values(test);
    const { type } = Object(detail) as { type?: string | string[] };
    return type ?? [];
  });
}
