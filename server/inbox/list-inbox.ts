import type { Inbox } from "@/core/inbox/item";
import { isUndecided, ITEM_STATES } from "@/core/inbox/vocabulary";
import type { Actor } from "../accounts/actor";
import { requireSignedIn } from "../accounts/permissions";
import { db, type Prisma } from "../database/client";
import type { InboxQuery } from "./schemas";
import { listed, type ItemSummary } from "./stored-item";

function filters(actor: Actor, { kind, provider, assignee, q }: InboxQuery): Prisma.InboxItemWhereInput {
  const contains = { contains: q?.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
  return {
    kind,
    provider,
    assigneeId: assignee === "nobody" ? null : assignee === "me" ? (actor.id ?? "") : assignee,
    ...(q && { OR: [{ title: contains }, { url: contains }] }),
    ...(actor.role !== "admin" && { AND: { provider: { in: [...actor.providers] } } }),
  };
}

/** Waiting items come with possible regressions first, then oldest first. Decided ones, latest first. */
export async function listInbox(actor: Actor, query: InboxQuery): Promise<Inbox> {
  requireSignedIn(actor);
  const { state, limit, cursor } = query;
  const where = filters(actor, query);
  const rows = await db().inboxItem.findMany({
    where: { ...where, state },
    omit: { body: true, details: true, extracted: true, undo: true },
    orderBy: isUndecided(state)
      ? [{ regression: "desc" }, { createdAt: "asc" }, { id: "asc" }]
      : [{ decidedAt: "desc" }, { id: "asc" }],
    skip: cursor,
    take: limit,
  });
  const groups = await db().inboxItem.groupBy({ by: ["state"], where, _count: true });
  const counts = Object.fromEntries(
    ITEM_STATES.map((each) => [each, groups.find((group) => group.state === each)?._count ?? 0]),
  ) as Inbox["counts"];
  const total = counts[state];
  return {
    items: await listed(rows as unknown as ItemSummary[]),
    total,
    next: cursor + limit < total ? String(cursor + limit) : null,
    counts,
  };
}
