import { upstreamUrls } from "../catalog/catalog";
import type { IssueRecord } from "../catalog/record";
import type { Signature } from "../catalog/signature";
import { threadKey } from "../catalog/thread-key";
import { matchesType } from "../catalog/type-pattern";
import { isSame } from "../editing/record-changes";

/** What a merge hands to the record that stays. */
export interface Legacy {
  signatures: Signature[];
  resourceTypes: string[];
  threads: string[];
}

export function legacyOf(duplicate: IssueRecord): Legacy {
  const { signatures, resourceTypes } = duplicate;
  return { signatures, resourceTypes, threads: upstreamUrls(duplicate) };
}

/** A signature may be refined after a merge. Lint holds it to its examples, so those vouch for it. */
function holdsSignature(
  survivor: IssueRecord,
  duplicate: IssueRecord,
  { when, matches }: Signature,
): boolean {
  const shown = survivor.signatures.flatMap((own) => own.matches.map((name) => survivor.examples[name]));
  return (
    survivor.signatures.some((own) => isSame(own.when, when)) ||
    (matches.length > 0 && matches.every((name) => shown.includes(duplicate.examples[name])))
  );
}

/** What the survivor lacks of a duplicate's. Given `before`, only what it had then. */
export function lacking(survivor: IssueRecord, duplicate: IssueRecord, before?: IssueRecord): Legacy {
  function lost<T>(all: T[], holds: (record: IssueRecord, one: T) => boolean): T[] {
    return all.filter((one) => !holds(survivor, one) && (!before || holds(before, one)));
  }
  const { signatures, resourceTypes, threads } = legacyOf(duplicate);
  return {
    signatures: lost(signatures, (record, signature) => holdsSignature(record, duplicate, signature)),
    resourceTypes: lost(resourceTypes, (record, type) =>
      record.resourceTypes.some((pattern) => matchesType(pattern, type)),
    ),
    threads: lost(threads, (record, url) => upstreamUrls(record).map(threadKey).includes(threadKey(url))),
  };
}

export function isNothing({ signatures, resourceTypes, threads }: Legacy): boolean {
  return signatures.length + resourceTypes.length + threads.length === 0;
}
