import { attribute } from "../attribute";
import { type Attribute, COLLECTION, EXPRESSION, SENSITIVE } from "../observations";
import { diffValue, plainSides } from "./diff";
import { entriesOf, isObject, listOf, marksAny, member } from "./values";

function isExpression(value: unknown): boolean {
  return (
    isObject(value) && Object.keys(value).every((key) => key === "constant_value" || key === "references")
  );
}

/**
 * A resource's arguments, from the expressions in a JSON plan. Literals there are in clear even
 * when sensitive or write-only, so one is kept only if the planned values show it unmarked.
 */
export function argumentsOf(expressions: unknown, planned: unknown[], masks: unknown[]): Attribute[] {
  return entriesOf(expressions).map(([name, expression]) => {
    const values = planned.map((owner) => member(owner, name));
    const marks = masks.map((mask) => mask === true || member(mask, name));
    if (!isExpression(expression)) {
      const blocks = Array.isArray(expression) ? expression : [expression];
      const spread = (value: unknown): unknown[] => (Array.isArray(value) ? listOf(value) : [value]);
      const [inner, innerMarks] = [
        values.flatMap(spread).slice(0, 50),
        marks.flatMap(spread).filter(marksAny),
      ];
      const children = blocks.map((block) =>
        attribute(
          null,
          "object",
          "same",
          COLLECTION,
          COLLECTION,
          0,
          argumentsOf(block, inner, innerMarks.slice(0, 50)),
        ),
      );
      return attribute(name, "list", "same", COLLECTION, COLLECTION, 0, children);
    }
    const constant = member(expression, "constant_value");
    if (constant === undefined) return attribute(name, "value", "same", EXPRESSION, EXPRESSION, 0);
    const shown =
      constant === null || (values.some((value) => (value ?? null) !== null) && !marks.some(marksAny));
    return shown
      ? diffValue(name, plainSides(constant), false)
      : attribute(name, "value", "same", SENSITIVE, SENSITIVE, 0);
  });
}
