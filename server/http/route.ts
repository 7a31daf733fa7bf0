import type { z } from "zod";
import { settings } from "../settings";
import { clientAddress } from "./client-address";
import { problemResponse } from "./problem";
import { consumeLimit, type Limit } from "./rate-limit";
import { readJson } from "./read-body";
import { refuseCrossSiteWrite } from "./same-origin";
import { validate, validateQuery } from "./validate";

interface RouteOptions<Params, Query, Body> {
  /** The path's parameters. */
  params?: Params;
  query?: Query;
  /** A JSON body. Leave it out to read the body yourself, with `readBody`. */
  body?: Body;
  /** In bytes. */
  bodyLimit?: number;
  /** A stricter limit for each client, on top of `KBA_RATE_LIMIT`. */
  limit?: Limit;
}

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

interface RouteInput<Params, Query, Body> {
  request: Request;
  params: Parsed<Params>;
  query: Parsed<Query>;
  body: Parsed<Body>;
}

export type RouteHandler = (request: Request, context?: { params: Promise<unknown> }) => Promise<Response>;

async function applyLimits(request: Request, stricter: Limit | undefined): Promise<void> {
  const points = settings().rateLimit;
  if (points > 0) await consumeLimit({ name: "api", points, seconds: 60 }, clientAddress(request));
  if (stricter) await consumeLimit(stricter, clientAddress(request));
}

/**
 * An API route: limits the rate, refuses cross-site writes, validates, and turns errors into
 * problem+json. `handle` returns a `Response`, a value to send as JSON, or nothing for 204.
 */
export function route<
  Params extends z.ZodType | undefined = undefined,
  Query extends z.ZodObject | undefined = undefined,
  Body extends z.ZodType | undefined = undefined,
>(
  options: RouteOptions<Params, Query, Body>,
  handle: (input: RouteInput<Params, Query, Body>) => unknown,
): RouteHandler {
  return async (request, context) => {
    try {
      refuseCrossSiteWrite(request);
      await applyLimits(request, options.limit);
      const result = await handle({
        request,
        params: options.params && validate(options.params, await context?.params),
        query: options.query && validateQuery(options.query, new URL(request.url).searchParams),
        body: options.body && validate(options.body, await readJson(request, options.bodyLimit)),
      } as RouteInput<Params, Query, Body>);
      if (result instanceof Response) return result;
      if (result === undefined) return new Response(null, { status: 204 });
      return Response.json(result, { headers: { "cache-control": "no-store" } });
    } catch (error) {
      return problemResponse(error);
    }
  };
}
