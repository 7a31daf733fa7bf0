/** The compressed JavaScript that a browser downloads for the home page, until the network is idle. */
import { chromium, type Request } from "@playwright/test";
import { startPortal } from "@/e2e/support/portal";
import { findChromium } from "@/scripts/system-programs.mjs";
import { check } from "./support/verdict";

const portal = await startPortal();
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
});
try {
  const context = await browser.newContext();
  const scripts = new Map<string, Request>();
  context.on("requestfinished", (request) => {
    if (new URL(request.url()).pathname.endsWith(".js")) scripts.set(request.url(), request);
  });
  await (await context.newPage()).goto(portal.url, { waitUntil: "networkidle" });
  const sizes = await Promise.all([...scripts.values()].map((request) => request.sizes()));
  if (sizes.length === 0) throw new Error("The home page loaded no script.");
  const kilobytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0) / 1000;
  check("home page JavaScript", kilobytes, 200, " kB", `${sizes.length} files, gzip as served`);
} finally {
  await browser.close();
  await portal.remove();
}
