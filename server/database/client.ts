import { AsyncLocalStorage } from "node:async_hooks";
import { processWide } from "../process-wide";
import { connection, type Connection } from "./connection";
import { Prisma, PrismaClient } from "./generated/client";

export { Prisma };

/** The client, inside a transaction or out of one. */
export type Db = Prisma.TransactionClient;

const running = processWide("transaction", () => new AsyncLocalStorage<{ tx: Db | null }>());

/** Keyed by Prisma's `Sql` class too, since a client knows only its own runtime's fragments. */
const clients = processWide(
  "clients",
  () => new WeakMap<Connection["adapter"], Map<unknown, PrismaClient>>(),
);

/** For libraries that want the whole client. It is never part of the running transaction. */
export function rootClient(): PrismaClient {
  const { adapter } = connection();
  const byRuntime = clients.get(adapter) ?? new Map<unknown, PrismaClient>();
  const client = byRuntime.get(Prisma.Sql) ?? new PrismaClient({ adapter });
  clients.set(adapter, byRuntime.set(Prisma.Sql, client));
  return client;
}

/**
 * The database. Inside `transaction` it is that transaction: the embedded database has one
 * connection, so a query from outside would wait for ever.
 */
export function db(): Db {
  return running.getStore()?.tx ?? rootClient();
}

/** Runs `work` all or nothing. Inside another transaction it joins that one. */
export async function transaction<T>(
  work: (tx: Db) => Promise<T>,
  { timeout = 60_000 }: { timeout?: number } = {},
): Promise<T> {
  const joined = running.getStore()?.tx;
  if (joined) return work(joined);
  const scope: { tx: Db | null } = { tx: null };
  return rootClient().$transaction(
    async (tx) => {
      scope.tx = tx;
      try {
        return await running.run(scope, () => work(tx));
      } finally {
        scope.tx = null;
      }
    },
    { maxWait: 30_000, timeout },
  );
}

export function inTransaction(): boolean {
  return Boolean(running.getStore()?.tx);
}
