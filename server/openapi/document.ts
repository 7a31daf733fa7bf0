import { createDocument } from "zod-openapi";
import { description, version } from "@/package.json";
import { paths as accounts } from "../accounts/openapi";
import { paths as backup } from "../backup/openapi";
import { paths as catalog } from "../catalog/openapi";
import { paths as diagnose } from "../diagnose/openapi";
import { paths as editing } from "../editing/openapi";
import { paths as github } from "../github/openapi";
import { paths as inbox } from "../inbox/openapi";
import { paths as releases } from "../releases/openapi";
import { paths as search } from "../search/openapi";
import { paths as sync } from "../sync/openapi";
import { paths as own } from "./openapi";

type Document = ReturnType<typeof createDocument>;

const FEATURES = [diagnose, catalog, search, releases, inbox, github, editing, sync, accounts, backup, own];

function build(): Document {
  // Two features may each have a method on one path.
  const paths: typeof own = {};
  for (const [path, item] of FEATURES.flatMap((feature) => Object.entries(feature))) {
    paths[path] = { ...paths[path], ...item };
  }
  return createDocument({
    openapi: "3.1.0",
    info: { title: "Known Before Apply", version, description },
    servers: [{ url: "/" }],
    security: [],
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer", description: "An API token from /maintain/tokens." },
        session: { type: "apiKey", in: "cookie", name: "kba.session_token" },
      },
    },
    paths,
  });
}

let document: Document | undefined;

export function openApiDocument(): Document {
  return (document ??= build());
}
