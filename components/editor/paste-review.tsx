"use client";

import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import type { Provider } from "@/core/catalog/catalog";
import { signaturesToTry, withExample, withProposal, type Draft } from "@/core/editing/draft";
import { suggestLookalike } from "@/core/editing/suggest-lookalike";
import { describeReading } from "@/core/lint/examples";
import { isRead, tryReading } from "@/core/lint/read-example";
import { fire } from "@/core/lint/trial";
import { proposeSignatures, type ProposedSignature } from "@/core/match/propose";
import { typePrefixOf } from "@/core/catalog/type-pattern";
import { ConfidenceBadge } from "../records/badges";
import { Button } from "../ui/button";
import { InlineText } from "../ui/inline-text";
import { Notice } from "../ui/notice";
import type { Binding } from "./binding";
import { ExampleText } from "./example-text";

interface PasteReviewProps {
  draft: Binding<Draft>;
  providers: Provider[];
  /** Already redacted. */
  redacted: string;
  onDone: () => void;
}

/** Shows exactly what would be stored, and what can be made of it. Nothing here leaves the page. */
export function PasteReview({ draft, providers, redacted, onDone }: PasteReviewProps): ReactNode {
  const [text, setText] = useState(redacted);
  const content = useDeferredValue(text);
  const reading = useMemo(() => tryReading({ name: "paste", content }), [content]);
  const proposals = useMemo(() => (isRead(reading) ? proposeSignatures(reading) : []), [reading]);
  const { resourceTypes, signatures } = signaturesToTry(draft.value);
  const matching = signatures.filter((signature) => fire(signature, { resourceTypes }, reading));

  function finish(next: Draft): void {
    draft.onChange(next);
    onDone();
  }

  function adopt(proposal: ProposedSignature): void {
    const own = providers.find(({ source }) => source === draft.value.provider);
    const type =
      proposal.type ?? resourceTypes[0]?.replaceAll("*", "example") ?? `${own?.typePrefix}_example`;
    const owner = [own, ...providers].find((provider) => provider?.typePrefix === typePrefixOf(type));
    const provider = ((resourceTypes.length === 0 || !own) && owner?.source) || draft.value.provider;
    finish(withProposal({ ...draft.value, provider }, proposal, text, suggestLookalike(proposal, type)));
  }

  function keep(list: "matches" | "lookalikes"): void {
    const added = withExample(draft.value, list === "matches" ? "shows-the-bug" : "look-alike", text);
    const listed = added.draft.signatures.map((signature, index) => {
      const belongs = list === "lookalikes" || matching.some((match) => match.index === index);
      return belongs ? { ...signature, [list]: [...new Set([...signature[list], added.name])] } : signature;
    });
    finish({ ...added.draft, signatures: listed });
  }

  return (
    <div className="card space-y-4 p-3 sm:p-4">
      <ExampleText
        place="paste"
        value={text}
        onChange={setText}
        label="Redacted paste"
        hint="This is the text that would be stored and made public. Read it first. Type a value back in if the signature must test it."
      />
      {isRead(reading) ? (
        <p role="status" className="text-muted">
          Read as {describeReading(reading)}.{" "}
          {signatures.length > 0 &&
            (matching.length > 0
              ? `It matches signature ${matching.map(({ index }) => index + 1).join(" and ")}.`
              : "No signature of this record matches it.")}
        </p>
      ) : (
        <Notice tone="warning" role="status">
          {reading.message}
        </Notice>
      )}
      {proposals.length > 0 && (
        <ul aria-label="Proposed signatures" className="divide-y rounded-md border">
          {proposals.map((proposal, index) => (
            <li key={index} className="flex flex-wrap items-center gap-x-3 gap-y-2 p-2.5">
              <ConfidenceBadge confidence={proposal.confidence} />
              <span className="min-w-0 flex-[1_1_14rem]">
                <InlineText>{proposal.because}</InlineText>
                {proposal.type && <span className="block font-mono text-xs text-muted">{proposal.type}</span>}
              </span>
              <Button
                size="sm"
                variant={index === 0 ? "primary" : "secondary"}
                onClick={() => adopt(proposal)}
              >
                Use this signature
              </Button>
            </li>
          ))}
        </ul>
      )}
      {proposals.length > 0 && (
        <p className="text-xs text-muted">
          A proposal comes with this text as its example and a made-up look-alike. A real look-alike is a
          better test: paste one next.
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button size="sm" disabled={!isRead(reading)} onClick={() => keep("matches")}>
          Keep as an example of the bug
        </Button>
        <Button size="sm" disabled={!isRead(reading)} onClick={() => keep("lookalikes")}>
          Keep as a look-alike
        </Button>
        <Button size="sm" variant="ghost" onClick={onDone}>
          Discard
        </Button>
      </div>
    </div>
  );
}
