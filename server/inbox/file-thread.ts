import { threadKey } from "@/core/catalog/thread-key";
import type { Comment } from "@/core/inbox/item";
import type { Actor } from "../accounts/actor";
import { requireMaintainer } from "../accounts/permissions";
import { writeAudit } from "../audit/write-audit";
import { db, transaction } from "../database/client";
import { analyseSubmission } from "./analyse-submission";
import { stored, wholeText, type StoredItem } from "./stored-item";

const THREADS_LOCK = 72707402;

export interface Thread {
  /** Null for one that was pasted. */
  key: string | null;
  title: string;
  body: string;
  url: string | null;
  /** Where it was asked for, if it has moved since. */
  formerUrl?: string;
  author: string | null;
  comments: Comment[];
  omittedComments?: number;
  upstreamState?: string;
  upstreamUpdatedAt?: Date;
}

export interface Filing {
  id: string;
  created: boolean;
}

function aliasesOf({ url, formerUrl }: Pick<Thread, "url" | "formerUrl">): string[] {
  return [url, formerUrl].flatMap((each) => (each ? threadKey(each) : []));
}

/** A renamed repository changes a thread's address and a transfer its key too, so either finds it. */
export async function findThread(
  thread: Pick<Thread, "key" | "url" | "formerUrl">,
): Promise<StoredItem | null> {
  const byKey = thread.key ? await db().inboxItem.findUnique({ where: { key: thread.key } }) : null;
  const row =
    byKey ?? (await db().inboxItem.findFirst({ where: { aliases: { hasSome: aliasesOf(thread) } } }));
  return row && stored(row);
}

function hasNews(known: StoredItem, thread: Thread): boolean {
  const lastAt = (comments: Comment[] = []): string => comments.at(-1)?.createdAt ?? "";
  return thread.body !== known.body || lastAt(thread.comments) > lastAt(known.details.comments);
}

/** Files a thread or brings its item up to date. An answer reopens one that waited for information. */
export async function fileThread(actor: Actor, thread: Thread, provider: string | null): Promise<Filing> {
  const { comments, omittedComments, formerUrl, ...columns } = thread;
  const details = { comments, omittedComments };
  const analysis = await analyseSubmission({
    ...thread,
    text: wholeText({ body: thread.body, details }),
    aliases: aliasesOf(thread),
    provider: (await findThread(thread))?.provider ?? provider,
    version: null,
  });
  requireMaintainer(actor, analysis.provider);
  return transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(${THREADS_LOCK}::bigint)`;
    const known = await findThread(thread);
    if (known) requireMaintainer(actor, known.provider);
    const aliases = [...new Set([...(known?.aliases ?? []), ...aliasesOf(thread)])];
    // A thread that was moved has a version that its text does not give for this provider.
    const version = analysis.version ?? known?.version ?? null;
    const checkedAt = thread.key ? new Date() : null;
    const data = { ...columns, ...analysis, version, details, aliases, checkedAt };
    const { id } = known
      ? await tx.inboxItem.update({ where: { id: known.id }, data })
      : await tx.inboxItem.create({ data: { ...data, kind: "thread" } });
    if (known && hasNews(known, thread)) {
      await tx.inboxItem.updateMany({ where: { id, state: "needs-information" }, data: { state: "open" } });
    }
    await writeAudit(tx, {
      actor,
      action: known ? "item.refresh" : "item.file",
      subject: { type: "item", id },
    });
    return { id, created: !known };
  });
}
