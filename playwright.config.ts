import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/system-programs.mjs";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/shared-portal.ts",
  // A spec may run portals and a Postgres server of its own, which is enough for two cores.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: process.env.E2E_URL,
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
