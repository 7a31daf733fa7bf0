import { redactExample } from "@/core/editing/redact-example";
import { suggestLookalike } from "@/core/editing/suggest-lookalike";
import { isRead, tryReading } from "@/core/lint/read-example";
import { proposeSignatures, type ProposedSignature } from "@/core/match/propose";
import type { CatalogSource } from "@/core/parts/source";
import { InputError } from "@/core/read/input-error";
import { AppError } from "../../http/app-error";

export interface Proposed {
  /** The paste, redacted. Read it before it goes into a record. */
  example: string;
  proposals: (ProposedSignature & { lookalike: string })[];
}

async function redacted(paste: string, source: CatalogSource): Promise<string> {
  try {
    return await redactExample(paste, source);
  } catch (error) {
    throw error instanceof InputError ? new AppError(422, error.message) : error;
  }
}

export async function propose(paste: string, source: CatalogSource): Promise<Proposed> {
  const example = await redacted(paste, source);
  const reading = tryReading({ name: "paste", content: example });
  if (!isRead(reading)) throw new AppError(422, reading.message);
  const proposals = proposeSignatures(reading).map((proposal) => ({
    ...proposal,
    lookalike: suggestLookalike(proposal, proposal.type ?? "example_resource"),
  }));
  return { example, proposals };
}
