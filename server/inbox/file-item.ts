import { NOTHING_EXTRACTED, type Details, type Proposal } from "@/core/inbox/item";
import { UNDECIDED_STATES } from "@/core/inbox/vocabulary";
import type { Db } from "../database/client";

/** Something that the portal itself wants a maintainer to decide about a record. */
export type FiledItem = {
  /** The same key again files nothing, even after a decision. A conflict's key is its id. */
  key: string;
  provider: string;
  recordId: string;
  title: string;
  /** Markdown that says why. */
  body?: string;
} & (
  { kind: "proposal"; proposal: Proposal } | { kind: "conflict"; conflict: NonNullable<Details["conflict"]> }
);

export async function fileItem(tx: Db, item: FiledItem): Promise<{ id: string; created: boolean }> {
  const { kind, key, provider, recordId, title, body = "" } = item;
  const details = (kind === "proposal" ? { proposal: item.proposal } : { conflict: item.conflict }) as object;
  const { count } = await tx.inboxItem.createMany({
    data: {
      kind,
      key,
      provider,
      recordId,
      title,
      body,
      details,
      extracted: NOTHING_EXTRACTED,
      candidates: [],
    },
    skipDuplicates: true,
  });
  const { id } = await tx.inboxItem.findUniqueOrThrow({ where: { key }, select: { id: true } });
  return { id, created: count > 0 };
}

/** Closes filed items that events have overtaken, unless they are decided already. */
export async function withdrawItems(tx: Db, keys: string[], note: string): Promise<void> {
  await tx.inboxItem.updateMany({
    where: { key: { in: keys }, state: { in: [...UNDECIDED_STATES] } },
    data: { state: "dismissed", decidedBy: "The portal", decidedAt: new Date(), note },
  });
}
