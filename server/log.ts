import pino, { type Logger } from "pino";
import { processWide } from "./process-wide";

/** JSON lines on standard error. Never hand it a request body, a query string or a whole error. */
export function log(): Logger {
  return processWide("log", () =>
    pino(
      {
        level: process.env.KBA_LOG_LEVEL || "info",
        base: { pid: process.pid },
        timestamp: pino.stdTimeFunctions.isoTime,
        formatters: { level: (level) => ({ level }) },
      },
      pino.destination({ dest: 2, sync: true }),
    ),
  );
}

/** Where an error came from, without its message, which may quote what a user sent. */
export function errorTrace(error: unknown): { type: string; code?: unknown; frames?: string[] } {
  if (!(error instanceof Error)) return { type: typeof error };
  const stack = error.stack ?? "";
  const afterMessage = stack.slice(stack.indexOf(error.message) + error.message.length);
  const frames = afterMessage.split("\n").filter((line) => line.startsWith("    at "));
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    frames: frames.map((line) => line.trim()),
  };
}
