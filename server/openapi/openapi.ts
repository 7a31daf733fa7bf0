import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { jsonResponse, problemResponses } from "../http/openapi-parts";

export const paths: ZodOpenApiPathsObject = {
  "/api/v1/openapi.json": {
    get: {
      operationId: "getOpenApi",
      tags: ["Operation"],
      summary: "This document",
      responses: {
        200: jsonResponse("OpenAPI 3.1.", z.looseObject({ openapi: z.string() })),
        ...problemResponses(),
      },
    },
  },
};
