import { defineConfig } from "prisma/config";

// These commands try to download a native schema engine that they never run.
if (["generate", "validate", "format"].some((command) => process.argv.includes(command))) {
  process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;
}

export default defineConfig({ schema: "prisma/schema", migrations: { path: "prisma/migrations" } });
