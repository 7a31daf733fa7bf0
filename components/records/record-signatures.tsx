import type { ReactNode } from "react";
import type { IssueRecord } from "@/core/catalog/record";
import { Disclosure } from "../ui/disclosure";
import { HighlightedCode } from "../ui/highlighted-code";
import { InlineText } from "../ui/inline-text";
import { Link } from "../ui/link";
import { Section } from "../ui/page";
import { ConfidenceBadge } from "./badges";

function Example({ title, code }: { title: string; code: string | undefined }): ReactNode {
  return code && <HighlightedCode language="output" title={title} code={code} />;
}

export function RecordSignatures({ record: { signatures, examples } }: { record: IssueRecord }): ReactNode {
  if (signatures.length === 0) return null;
  return (
    <Section
      id="recognise"
      title="How it is recognised"
      description={
        <>
          A <Link href="/">diagnosis</Link> points here when:
        </>
      }
    >
      <ul className="card divide-y">
        {signatures.map(
          ({ because, confidence, matches: [match = ""], lookalikes: [lookalike = ""] }, index) => (
            <li key={index} className="space-y-1 px-4 py-3">
              <div className="flex flex-col items-start justify-between gap-x-4 gap-y-1.5 sm:flex-row">
                <p className="min-w-0 leading-relaxed">
                  <InlineText>{because}</InlineText>
                </p>
                <ConfidenceBadge confidence={confidence} />
              </div>
              <Disclosure summary="An example and a look-alike" className="-ml-1 text-xs">
                <div className="ml-1 space-y-3">
                  <Example title="Matches" code={examples[match]} />
                  <Example title="Looks alike, does not match" code={examples[lookalike]} />
                </div>
              </Disclosure>
            </li>
          ),
        )}
      </ul>
    </Section>
  );
}
