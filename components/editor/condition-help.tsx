import type { ReactNode } from "react";
import { CodeBlock } from "../ui/code-block";
import { Disclosure } from "../ui/disclosure";

const CRIB = `# A planned change. Also drift, config and state. Paths are dotted; * and ** are wildcards.
change:
  action: replace
  has: { path: network.zone, before: { is: set }, after: null, forces: true }

# Values: a literal, null, { is: set | unknown | sensitive | empty }, { like: "CE_*" }, { oneOf: [] }, { not: }
# differs: case, whitespace, form, json, order, prefix, suffix, smaller, larger
change:
  has: { path: policy, differs: json }

# An error with every phrase, or a stack frame.
error: { says: [inconsistent result, "zone: was"], without: expired }
frame: { function: resourceWidgetUpdate }

# all, any and none take lists.
all:
  - noChanges: true
  - config: { has: { none: [{ path: zone }] } }
  - terraform: "< 1.4"
`;

export function ConditionHelp(): ReactNode {
  return (
    <Disclosure summary="How to write a condition">
      <CodeBlock code={CRIB} />
    </Disclosure>
  );
}
