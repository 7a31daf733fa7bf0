import { existsSync } from "node:fs";
import type { Server } from "node:http";
import { errorTrace, log } from "../log";
import { packagePath } from "../package-path";
import { settings } from "../settings";
import type { Handler } from "./handle-request";

/** Next and the libraries under it write to the console, with messages that may quote a request. */
function logConsole(): void {
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]) => {
      const error = parts.find((part) => part instanceof Error);
      const text =
        typeof parts[0] === "string" ? parts[0].trim().split("\n", 1)[0]?.slice(0, 200) : undefined;
      log()[level]({ text, error: error && errorTrace(error) }, "library message");
    };
  }
}

export async function startNext(httpServer: Server, dev: boolean): Promise<Handler> {
  if (!dev && !existsSync(packagePath(".next/BUILD_ID"))) {
    throw new Error("The pages have not been built. In a checkout, run `npm start`.");
  }
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // Settings come from the environment alone. A .env file would reach the pages but not the start-up.
    __NEXT_PROCESSED_ENV: "true",
  });
  const { default: next } = await import("next");
  const { port, localUrl } = settings();
  const app = next({ dev, dir: packagePath(), hostname: new URL(localUrl).hostname, port, httpServer });
  await app.prepare();
  if (!dev && !process.env.KBA_DEBUG) logConsole();
  return app.getRequestHandler();
}
