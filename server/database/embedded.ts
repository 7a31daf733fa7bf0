import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { PrismaPGlite } from "pglite-prisma-adapter";
import type { Connection } from "./connection";

/** In memory unless `dataDir` is given. The caller holds that folder's lock. */
export function startPglite(options: PGliteOptions = {}): Promise<PGlite> {
  return PGlite.create({ ...options, extensions: { pg_trgm } });
}

export function embeddedConnection(pglite: PGlite): Connection {
  return {
    adapter: new PrismaPGlite(pglite),
    pool: null,
    transaction: (work) =>
      pglite.transaction((tx) =>
        work({
          query: async <Row>(sql: string, values?: unknown[]) => (await tx.query<Row>(sql, values)).rows,
          execute: async (script) => void (await tx.exec(script)),
        }),
      ),
    // Waits for a transaction that is under way.
    close: () => pglite.query("SELECT 1").then(() => pglite.close()),
  };
}
