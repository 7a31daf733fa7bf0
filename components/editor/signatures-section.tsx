"use client";

import type { ReactNode } from "react";
import type { Provider } from "@/core/catalog/catalog";
import { withoutExample, type Draft, type DraftSignature } from "@/core/editing/draft";
import { Button } from "../ui/button";
import { Disclosure } from "../ui/disclosure";
import { fieldsOf, type Binding } from "./binding";
import { ConditionHelp } from "./condition-help";
import { EditorSection } from "./editor-section";
import { ExampleText } from "./example-text";
import { CheckField, ChoiceField, CodeField, optionsOf, TextField } from "./fields";
import { ListField } from "./list-field";
import { PasteBox } from "./paste-box";
import { useProblemsAt } from "./problems";
import { TrialResults } from "./trial-results";
import { usePlayground } from "./use-playground";

const CONFIDENCES = {
  high: "High: type, attribute and shape, or a distinctive error",
  medium: "Medium: fits the bug far better than an edit",
  low: "Low: an everyday edit would look the same",
};

const BLANK: DraftSignature = {
  because: "",
  confidence: "medium",
  distinctive: false,
  when: "change:\n  has:\n    path: name\n    after: null\n",
  matches: [],
  lookalikes: [],
};

interface SignaturesSectionProps {
  draft: Binding<Draft>;
  providers: Provider[];
  paste: string;
}

export function SignaturesSection({ draft, providers, paste }: SignaturesSectionProps): ReactNode {
  const outcomeOf = usePlayground(draft.value);
  const examples = Object.keys(draft.value.examples);
  return (
    <EditorSection
      title="Signatures"
      description="How a diagnosis knows this bug. Each needs an example that it matches and a look-alike that it does not."
    >
      <PasteBox draft={draft} providers={providers} initial={paste} />
      <ListField {...fieldsOf(draft)("signatures")} noun="signature" blank={BLANK}>
        {(signature, index) => {
          const field = fieldsOf(signature);
          return (
            <div className="grid gap-4 md:grid-cols-2">
              <div className="min-w-0 space-y-3">
                <TextField {...field("because")} label="It matched because" />
                <ChoiceField {...field("confidence")} label="Confidence" options={optionsOf(CONFIDENCES)} />
                <CodeField {...field("when")} label="Condition" rows={4} />
                <CheckField
                  {...field("distinctive")}
                  label="Distinctive even where no resource type is named"
                />
              </div>
              <TrialResults signature={signature} examples={examples} outcome={outcomeOf(index)} />
            </div>
          );
        }}
      </ListField>
      {examples.map((name) => (
        <Example key={name} draft={draft} name={name} />
      ))}
      <ConditionHelp />
    </EditorSection>
  );
}

function Example({ draft, name }: { draft: Binding<Draft>; name: string }): ReactNode {
  const text = fieldsOf(fieldsOf(draft)("examples"))(name);
  const isFaulty = Boolean(useProblemsAt(text.place));
  const summary = (
    <>
      Example <span className="font-mono text-xs">{name}</span>
      {isFaulty && <span className="text-danger"> has a problem</span>}
    </>
  );
  return (
    <Disclosure summary={summary}>
      <div className="space-y-2">
        <ExampleText {...text} label={`Text of ${name}`} />
        <Button size="sm" variant="danger" onClick={() => draft.onChange(withoutExample(draft.value, name))}>
          Remove this example
        </Button>
      </div>
    </Disclosure>
  );
}
