import type { VersionEvent } from "@/core/catalog/record";
import type { EvidenceKind } from "@/core/catalog/vocabulary";
import type { Actor } from "../accounts/actor";
import { getProvider } from "../catalog/get-providers";
import { analyseAfresh } from "./refile-waiting";
import { requireItem, requireUndecided } from "./stored-item";

/** What an item gives a new record to start from. None of it is redacted. */
export interface ItemDraft {
  itemId: string;
  title: string;
  provider: string | null;
  resourceTypes: string[];
  attributes: string[];
  summary: string;
  configuration: string;
  versions: VersionEvent[];
  upstream: { issue: string | null };
  evidence: EvidenceKind;
  /** The plan or error to propose a signature from. */
  paste: string;
}

export async function draftFromItem(actor: Actor, itemId: string): Promise<ItemDraft> {
  const filed = await requireItem(actor, itemId);
  requireUndecided(filed);
  // A newer package may have brought its provider since.
  const item = filed.provider ? filed : { ...filed, ...(await analyseAfresh(filed)) };
  const { version, url, extracted } = item;
  const evidence = url ? "thread" : "report";
  const provider = item.provider ? await getProvider(item.provider) : null;
  const released = version && provider?.releases.some((release) => release.version === version);
  return {
    itemId,
    title: item.title,
    provider: item.provider,
    resourceTypes: extracted.resourceTypes,
    attributes: extracted.attributes,
    // A record is in the maintainer's words: the reporter's prose is theirs, and may hold anything.
    summary: "",
    configuration: extracted.configuration && `${extracted.configuration}\n`,
    versions: released ? [{ event: "seen", version, evidence, url, note: null }] : [],
    upstream: { issue: url },
    evidence,
    paste: extracted.plan,
  };
}
