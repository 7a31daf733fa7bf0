import type { Diagnostic, Observations } from "../read/observations";
import type { ProposedSignature } from "./propose";

const MAX_ERRORS = 5;
const MAX_PHRASES = 3;
const MAX_PHRASE = 120;
const TELLING = 40;
const MAX_TEXT = 4000;

/** Terraform's own words around a provider's fault, which thousands of unrelated errors share. */
const BOILERPLATE =
  /^Error: |This is (a bug in|always an issue with) the (Terraform )?[Pp]rovider.*|When (applying changes to|expanding the plan for)|to include new values learned so far during apply|\bon \S+ line \d+(, in [^:]*:)?/g;
/** Quoted text, addresses, ids, numbers and links differ from one user to the next. */
const PARTICULARS = /"[^"]*"|'[^']*'|\([^()]*\)|\S*[\d/@]\S*|(?<![\w.])[\w-]+(\.[\w*-]+)+/g;

export function proposeFromErrors({ diagnostics, frames }: Observations): ProposedSignature[] {
  // With a stack trace, the errors only say that the plugin died.
  if (frames.length > 0) return [];
  return diagnostics
    .filter(({ severity }) => severity === "error")
    .slice(0, MAX_ERRORS)
    .flatMap((diagnostic) => {
      const says = phrasesOf(diagnostic);
      if (says.length === 0) return [];
      return {
        because: `the error says "${says[0]}"`,
        // A few common words are in too many errors to point at one bug.
        confidence: says.join(" ").length < TELLING ? "low" : "medium",
        when: { error: { says } },
        type: diagnostic.type,
        attribute: null,
        symptom: "apply-error",
      };
    });
}

/** The heading, then the pieces that name an attribute, then the longest. */
function phrasesOf({ text, address, sourceAt = MAX_TEXT }: Diagnostic): string[] {
  const start = text.slice(0, Math.min(sourceAt, MAX_TEXT));
  const [heading, ...rest] = (address ? start.replaceAll(address, "\n") : start)
    .replace(BOILERPLATE, "\n")
    .replace(/\[\d+\]/g, "*")
    .replace(PARTICULARS, "\n")
    .split("\n")
    .map((piece) => piece.slice(0, MAX_PHRASE).replace(/^[^\w.]+|\W+$/g, ""))
    .filter((piece) => piece.length >= 12 && piece.includes(" "));
  const weight = (piece: string): number => piece.length + (/_|\.[a-z]/.test(piece) ? MAX_PHRASE : 0);
  return heading ? [heading, ...rest.sort((a, b) => weight(b) - weight(a))].slice(0, MAX_PHRASES) : [];
}

/** The innermost frame in the provider's own code: the runtime's and the SDK's are in every crash. */
export function proposeFromFrames({ frames, diagnostics }: Observations): ProposedSignature[] {
  const own = frames.find((frame) => frame.function.includes("terraform-provider-"));
  if (!own) return [];
  const name = own.function.slice(own.function.lastIndexOf("/") + 1).slice(0, MAX_PHRASE);
  return [
    {
      because: `the stack trace passes through \`${name}\``,
      confidence: "high",
      when: { frame: { function: name } },
      type: diagnostics.find(({ type }) => type !== null)?.type ?? null,
      attribute: null,
      symptom: "crash",
    },
  ];
}
