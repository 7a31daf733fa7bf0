import { randomUUID } from "node:crypto";
import { fact } from "@/core/catalog/testdata/fact";
import { widget, widgetFiles } from "@/core/catalog/testdata/widget";
import { db } from "@/server/database/client";
import { pack } from "@/server/editing/archive";
import { seedCatalog } from "./seed-catalog";
import { colour, threadText, zone } from "./triage";

export const PASSWORD = "correct horse battery";

const provider = "acme/acme";
const record = `/api/v1/issues/${zone.id}`;
const thread = async ({ admin }) => (await admin("POST /api/v1/inbox", { text: threadText() })).body.id;
const watch = async ({ admin }) => (await admin("POST /api/v1/github/watches", { provider })).body.id;

async function storedFact() {
  await seedCatalog({ facts: [fact()] });
  return fact();
}

function decision(fields) {
  return async (world) => ["POST /api/v1/inbox/decisions", { items: [await thread(world)], ...fields }];
}

/**
 * Every write of the API, under the least that it asks of its caller. Each sets up what it needs
 * and gives a valid request; a third member is the status that it gets past the permission check.
 */
export const WRITES = {
  anyone: {
    diagnose: () => ["POST /api/v1/diagnose", new TextEncoder().encode(zone.examples["replaced.txt"])],
    "check an upgrade": () => [
      "POST /api/v1/upgrade?from=1.0.0",
      new TextEncoder().encode(zone.examples["replaced.txt"]),
    ],
    report: () => ["POST /api/v1/reports", { kind: "still-happens", record: zone.id, version: "1.3.0" }],
    "sign in": () => ["POST /api/v1/session", { email: "admin@example.test", password: PASSWORD }],
    "sign in with GitHub": () => ["POST /api/v1/session/github", {}, 404],
    "sign out": () => ["DELETE /api/v1/session"],
    "use a link": () => ["POST /api/v1/session/link", { token: "unknown", password: PASSWORD }, 410],
  },
  session: {
    "change one's password": () => [
      "PUT /api/v1/session/password",
      { current: PASSWORD, password: PASSWORD },
    ],
    "make a token": () => ["POST /api/v1/tokens", { name: "ci" }],
  },
  "any maintainer": {
    "propose a signature": () => [
      "POST /api/v1/signature-proposals",
      { paste: zone.examples["replaced.txt"] },
    ],
  },
  maintainer: {
    "revoke the maintainer's token": async ({ maintainer }) => [
      `DELETE /api/v1/tokens/${(await maintainer("GET /api/v1/tokens")).body.items[0].id}`,
    ],
    "hide a fact": async () => ["POST /api/v1/facts/hide", { ...(await storedFact()), reason: "Wrong." }],
    "restore a fact": async ({ admin }) => {
      const hidden = await storedFact();
      await admin("POST /api/v1/facts/hide", { ...hidden, reason: "Wrong." });
      return ["POST /api/v1/facts/restore", hidden];
    },
    "paste a thread": () => ["POST /api/v1/inbox", { text: threadText(), provider }],
    "accept an item": decision({ decision: "accept" }),
    "merge an item": decision({ decision: "merge", into: zone.id }),
    "call an item not a bug": decision({ decision: "not-a-bug" }),
    "ask for information": decision({ decision: "needs-information" }),
    "dismiss an item": decision({ decision: "dismiss" }),
    "assign an item": decision({ decision: "assign", assignee: null }),
    "move an item": decision({ decision: "move", provider: "globex/globex" }),
    "reopen an item": decision({ decision: "reopen" }),
    "import an issue": ({ github }) => [
      "POST /api/v1/github/imports",
      { url: github.urlOf(github.open("acme/acme")) },
    ],
    "watch a repository": () => ["POST /api/v1/github/watches", { provider }],
    "poll a repository": async (world) => [`POST /api/v1/github/watches/${await watch(world)}/poll`],
    "stop watching": async (world) => [`DELETE /api/v1/github/watches/${await watch(world)}`],
    "merge a record": () => [`POST ${record}/merge`, { into: colour.id }],
    "undo a merge": async ({ admin }) => {
      await admin(`POST ${record}/merge`, { into: colour.id });
      return [`DELETE ${record}/merge`];
    },
    "publish a record": () => ["POST /api/v1/issues", { record: widget({ id: "local-new" }) }],
    "edit a record": () => [`PUT ${record}`, { record: { ...zone, title: "Renamed" }, revision: 1 }],
    "update status": () => [
      `POST ${record}/status`,
      { revision: 1, resolution: "open", events: [{ event: "seen", version: "1.3.0", evidence: "thread" }] },
    ],
    "withdraw a record": () => [`POST ${record}/withdraw`, { revision: 1, reason: "Wrong" }],
    "revert a record": async ({ admin }) => {
      await admin(`POST ${record}/withdraw`, { revision: 1, reason: "Wrong" });
      return [`POST ${record}/revert`, { revision: 2, to: 1 }];
    },
    "lint a record": () => ["POST /api/v1/lint", { record: zone }],
    "try signatures": () => [
      "POST /api/v1/playground",
      { provider, resourceTypes: ["acme_widget"], signatures: [] },
    ],
    "import records": () => ["POST /api/v1/import?replace=true", pack(widgetFiles)],
    "start a sync": () => ["POST /api/v1/syncs", { provider }, 422],
    "stop a sync": async () => {
      const run = {
        id: randomUUID(),
        provider,
        startedBy: "admin",
        startedAt: new Date(),
        touchedAt: new Date(),
        progress: {},
      };
      await db().syncRun.create({ data: run });
      return [`DELETE /api/v1/syncs/${run.id}`];
    },
  },
  admin: {
    invite: () => ["POST /api/v1/people", { email: "new@example.test", role: "admin" }],
    "change access": ({ maintainer }) => [`PUT /api/v1/people/${maintainer.id}`, { role: "admin" }],
    "reset a password": ({ maintainer }) => [`POST /api/v1/people/${maintainer.id}/reset`],
    "remove a person": ({ maintainer }) => [`DELETE /api/v1/people/${maintainer.id}`],
    "add a provider": () => [
      "POST /api/v1/providers",
      { source: "initech/initech", name: "Initech", typePrefix: "initech" },
    ],
    "add releases": () => [
      `POST /api/v1/providers/${provider}/releases`,
      { releases: [{ version: "9.0.0" }] },
    ],
    "correct a provider": () => [`PUT /api/v1/providers/${provider}`, { name: "Renamed" }],
    "remove a provider": async ({ admin }) => {
      await admin("POST /api/v1/providers", { source: "initech/initech", name: "I", typePrefix: "initech" });
      return ["DELETE /api/v1/providers/initech/initech"];
    },
    "correct a release": () => [`PUT /api/v1/providers/${provider}/releases/1.0.0`, { date: "2025-01-02" }],
    "remove a release": () => [`DELETE /api/v1/providers/${provider}/releases/1.10.0`],
  },
  operator: {
    "recover an admin": () => ["POST /api/v1/recovery", { email: "lost@example.test" }],
  },
};
