import { z } from "zod";
import { VERSION } from "@/core/versions/order";

export const providerSourceSchema = z
  .string()
  .max(120)
  .regex(/^[a-z0-9][a-z0-9_-]*\/[a-z0-9][a-z0-9_-]*$/, "namespace/name in lower case");

export const versionSchema = z.string().max(60).regex(VERSION, "a version such as 1.78.0 or 1.78.0-beta0");

export const exampleNameSchema = z
  .string()
  .max(80)
  .regex(/^[a-z0-9][a-z0-9._-]*$/, "a file name in lower case");
