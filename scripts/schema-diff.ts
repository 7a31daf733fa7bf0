import { readdirSync, readFileSync } from "node:fs";
import {
  bindMigrationAwareSqlAdapterFactory,
  ColumnTypeEnum,
  type SqlMigrationAwareDriverAdapterFactory,
} from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { embeddedConnection, startPglite } from "@/server/database/embedded";
import { migrate } from "@/server/database/migrate";
import { packagePath } from "@/server/package-path";

type Pglite = Awaited<ReturnType<typeof startPglite>>;

const CHAR_OID = 18;
const TEXT_OID = 25;

/** Node 20 cannot import WebAssembly as a module, which the package's own entry point does. */
function loadEngine(): void {
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  const wasm = readFileSync(packagePath("node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm"));
  const imports = { "./schema_engine_bg.js": bindings } as unknown as WebAssembly.Imports;
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), imports);
  (bindings as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(exports);
  (exports.__wbindgen_start as (() => void) | undefined)?.();
}

/** Introspection selects Postgres's internal `"char"` type, which the adapter does not know. */
async function introspectingAdapter(pglite: Pglite): Promise<SqlMigrationAwareDriverAdapterFactory> {
  const charColumns = new WeakMap<object, boolean[]>();
  const query: Pglite["query"] = async <Row>(...parameters: Parameters<Pglite["query"]>) => {
    const result = await pglite.query<Row>(...parameters);
    charColumns.set(
      result.rows,
      result.fields.map((field) => field.dataTypeID === CHAR_OID),
    );
    for (const field of result.fields) if (field.dataTypeID === CHAR_OID) field.dataTypeID = TEXT_OID;
    return result;
  };
  const factory = new PrismaPGlite(Object.create(pglite, { query: { value: query } }) as Pglite);
  const adapter = await factory.connect();
  const queryRaw = adapter.queryRaw.bind(adapter);
  adapter.queryRaw = async (statement) => {
    const result = await queryRaw(statement);
    const isChar = charColumns.get(result.rows) ?? [];
    return {
      ...result,
      columnTypes: result.columnTypes.map((type, at) => (isChar[at] ? ColumnTypeEnum.Character : type)),
    };
  };
  return Object.assign(factory, { connect: () => Promise.resolve(adapter) });
}

/** The SQL that takes a database with every migration applied to the schema; empty if they agree. */
export async function schemaDiff(): Promise<string> {
  const files = readdirSync(packagePath("prisma/schema")).map((path) => ({
    path,
    content: readFileSync(packagePath("prisma/schema", path), "utf8"),
  }));
  const pglite = await startPglite();
  try {
    await migrate(embeddedConnection(pglite));
    loadEngine();
    const engine = await bindings.SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => {},
      bindMigrationAwareSqlAdapterFactory(await introspectingAdapter(pglite)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: packagePath() },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? "" : (stdout ?? "");
  } finally {
    await pglite.close();
  }
}
