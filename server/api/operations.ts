import { z } from "zod";
import { accounts } from "./features/accounts";
import { catalog } from "./features/catalog";
import { diagnosis } from "./features/diagnosis";
import { editing } from "./features/editing";
import { github } from "./features/github";
import { guides } from "./features/guides";
import { inbox } from "./features/inbox";
import { portal } from "./features/portal";
import { providers } from "./features/providers";
import { records } from "./features/records";
import { releases } from "./features/releases";
import { sync } from "./features/sync";
import { openApiDocument, type OpenApiDocument } from "./openapi-document";
import { operation } from "./operation";

let document: OpenApiDocument | undefined;

const getOpenApi = operation(
  "GET /api/v1/openapi.json",
  {
    id: "getOpenApi",
    access: "anyone",
    summary: "This document",
    answer: ["OpenAPI 3.1.", z.object({ openapi: z.string() })],
  },
  (): OpenApiDocument => (document ??= openApiDocument(BY_TAG)),
);

const BY_TAG = {
  Diagnosis: diagnosis,
  Catalog: catalog,
  Records: records,
  Guides: guides,
  Releases: [...releases, ...providers],
  Inbox: inbox,
  GitHub: github,
  Editing: editing,
  Sync: sync,
  Accounts: accounts,
  Operation: [...portal, getOpenApi],
};

/** The whole API. */
export const OPERATIONS = Object.values(BY_TAG).flat();
