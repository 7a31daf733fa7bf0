import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: { exclude: ["node_modules", "e2e", ".next", "dist"], testTimeout: 60_000 },
});
