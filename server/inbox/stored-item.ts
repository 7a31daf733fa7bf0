import type { Candidate, Details, Extracted, ListedItem } from "@/core/inbox/item";
import type { RecordPatch } from "@/core/editing/record-patch";
import { isUndecided, type ItemKind, type ItemState } from "@/core/inbox/vocabulary";
import type { Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { db, type Db, type Prisma } from "../database/client";
import { AppError } from "../http/app-error";

interface TypedColumns {
  kind: ItemKind;
  state: ItemState;
  details: Details;
  extracted: Extracted;
  candidates: Candidate[];
  undo: RecordPatch | null;
}

export type StoredItem = Omit<Prisma.InboxItemModel, keyof TypedColumns> & TypedColumns;
export type ItemSummary = Omit<StoredItem, "body" | "details" | "extracted" | "undo">;

export function asJson(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

export function stored(row: Prisma.InboxItemModel): StoredItem {
  return row as unknown as StoredItem;
}

/** Whoever's it is: the caller checks permission. */
export async function findItem(id: string): Promise<StoredItem> {
  const row = await db().inboxItem.findUnique({ where: { id } });
  if (!row) throw new AppError(404, `The inbox has no item "${id}".`);
  return stored(row);
}

export async function requireItem(actor: Actor, id: string): Promise<StoredItem> {
  requireSignedIn(actor);
  const item = await findItem(id);
  requireMaintainer(actor, item.provider);
  return item;
}

/** Others who want to change it wait until the transaction ends, and then see what it did. */
export async function lockRow(tx: Db, id: string): Promise<void> {
  await tx.$queryRaw`SELECT id FROM inbox_items WHERE id = ${id} FOR UPDATE`;
}

export async function lockItem(tx: Db, actor: Actor, id: string): Promise<StoredItem> {
  await lockRow(tx, id);
  return requireItem(actor, id);
}

export function requireUndecided({ title, state, decidedBy }: StoredItem): void {
  if (isUndecided(state)) return;
  throw new AppError(409, `${decidedBy} has already decided "${title}": ${state}. Reopen it first.`);
}

/** `seen` is the `decidedAt` that the caller saw, if they say. */
export function requireAsSeen(item: StoredItem, seen: string | null | undefined): void {
  const { title, state, decidedBy, decidedAt } = item;
  if (seen === undefined || !decidedAt || decidedAt.toISOString() === seen) return;
  throw new AppError(409, `${decidedBy} has decided "${title}" since: ${state}.`);
}

/** The thread as one text, as someone would paste it. */
export function wholeText({ body, details }: Pick<StoredItem, "body" | "details">): string {
  return [body, ...(details.comments ?? []).map((comment) => comment.body)].join("\n\n");
}

export async function listed(items: readonly ItemSummary[]): Promise<ListedItem[]> {
  const people = await db().user.findMany({
    where: { id: { in: items.flatMap(({ assigneeId }) => assigneeId ?? []) } },
    select: { id: true, name: true },
  });
  return items.map((item) => ({
    id: item.id,
    kind: item.kind,
    state: item.state,
    title: item.title,
    provider: item.provider,
    recordId: item.recordId,
    version: item.version,
    url: item.url,
    author: item.author,
    upstreamState: item.upstreamState,
    regression: item.regression,
    candidates: item.candidates,
    assignee: people.find(({ id }) => id === item.assigneeId) ?? null,
    decidedBy: item.decidedBy,
    decidedAt: item.decidedAt?.toISOString() ?? null,
    note: item.note,
    createdAt: item.createdAt.toISOString(),
  }));
}
