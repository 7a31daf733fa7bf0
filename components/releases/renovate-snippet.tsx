import type { ReactNode } from "react";
import { CodeBlock } from "../ui/code-block";
import { Section } from "../ui/page";
import { queryHref } from "../ui/query-href";

interface RenovateSnippetProps {
  portal: string;
  provider?: string;
  types?: string[];
}

export function RenovateSnippet({ portal, provider, types = [] }: RenovateSnippetProps): ReactNode {
  const preset = portal + queryHref("/api/v1/renovate.json", { provider, resource: types });
  const scope = types.length > 0 ? " for these resource types" : "";
  return (
    <Section
      title="Hold back bad releases"
      description={`With this preset Renovate skips releases that would bring you a bug known to destroy data${scope}.`}
    >
      <CodeBlock title="renovate.json" code={`{\n  "extends": [${JSON.stringify(preset)}]\n}\n`} />
    </Section>
  );
}
