import type { z } from "zod";
import type { ZodOpenApiRequestBodyObject } from "zod-openapi";

/** For an operation's `requestBody`. */
export function jsonBody(schema: z.ZodType): ZodOpenApiRequestBodyObject {
  return { required: true, content: { "application/json": { schema } } };
}
