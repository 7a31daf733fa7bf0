import { z } from "zod";
import type { ZodOpenApiResponseObject, ZodOpenApiResponsesObject } from "zod-openapi";
import type { ErrorStatus } from "./app-error";
import { PROBLEM_TYPE } from "./problem";

const problemSchema = z
  .looseObject({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() })
  .meta({ id: "Problem" });

const MEANINGS: Partial<Record<ErrorStatus, string>> = {
  400: "A parameter or the body is wrong.",
  401: "No session or token, or one that is not valid.",
  403: "Not allowed.",
  404: "No such thing.",
  409: "Someone else changed it first.",
  413: "The body is too large.",
  422: "The body is well-formed but cannot be used.",
  429: "Too many requests. `Retry-After` says how long to wait.",
  503: "The database is away or the portal is busy.",
};

/** For an operation's `security`: an API token or a signed-in browser. */
export const SIGNED_IN: Record<string, string[]>[] = [{ token: [] }, { session: [] }];

export function jsonResponse(description: string, schema: z.ZodType): ZodOpenApiResponseObject {
  return { description, content: { "application/json": { schema } } };
}

/** These errors, and the two that every route can give. */
export function problemResponses(...statuses: ErrorStatus[]): ZodOpenApiResponsesObject {
  return Object.fromEntries(
    [...statuses, 429 as const, 503 as const].map((status) => [
      status,
      {
        description: MEANINGS[status] ?? "See `detail`.",
        content: { [PROBLEM_TYPE]: { schema: problemSchema } },
      },
    ]),
  );
}
