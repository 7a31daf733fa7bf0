import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { jsonResponse, problemResponses } from "../http/openapi-parts";
import { diagnoseQuery } from "./diagnose-query";
import { reportSchema } from "./report-schema";

const bytes = z.string().meta({ format: "binary" });

export const paths: ZodOpenApiPathsObject = {
  "/api/v1/diagnose": {
    post: {
      operationId: "diagnose",
      tags: ["Diagnosis"],
      summary: "Diagnose what Terraform or OpenTofu printed",
      description: "The paste is neither stored nor logged. The report points to lines and repeats no value.",
      requestParams: { query: diagnoseQuery },
      requestBody: {
        description: "The paste's bytes under any content type, or several files. Up to 64 MiB.",
        required: true,
        content: {
          "*/*": { schema: bytes },
          "multipart/form-data": { schema: z.object({ file: z.array(bytes) }) },
        },
      },
      responses: { 200: jsonResponse("The report.", reportSchema), ...problemResponses(400, 413, 422) },
    },
  },
};
