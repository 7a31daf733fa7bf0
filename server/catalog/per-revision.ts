import { connection, type Connection } from "../database/connection";
import { catalogRevision } from "./catalog-revision";
import { inTransaction } from "../database/client";

/** Remembers what `load` gives until the catalog changes. Callers must not alter the value. */
export function perRevision<T>(load: () => Promise<T>): (revision?: string) => Promise<T> {
  const cache = new WeakMap<Connection, { revision: string; value: Promise<T> }>();
  return async (known) => {
    // A transaction sees its own writes, which may yet be rolled back.
    if (inTransaction()) return load();
    const revision = known ?? (await catalogRevision()).revision;
    const open = connection();
    const held = cache.get(open);
    if (held?.revision === revision) return held.value;
    const value = load();
    cache.set(open, { revision, value });
    value.catch(() => cache.delete(open));
    return value;
  };
}
