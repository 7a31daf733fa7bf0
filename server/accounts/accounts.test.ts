import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { acme } from "@/core/catalog/testdata/widget";
import { anyone, client, person } from "@/test/api";
import { describeOnBothDatabases } from "@/test/databases";
import { seedCatalog } from "@/test/seed-catalog";
import { db } from "../database/client";
import { ownerToken } from "../secrets";
import { prepareAccounts } from "./prepare-accounts";

const password = "correct horse battery";
const email = "maintainer@example.test";
const tokenOf = (url) => new URL(url).searchParams.get("token");
const redeem = (url, fields = {}) =>
  anyone("POST /api/v1/session/link", { token: tokenOf(url), password, ...fields });
const signIn = (fields = {}, headers = {}) =>
  anyone("POST /api/v1/session", { email, password, ...fields }, headers);
const whoIs = async (api) => (await api("GET /api/v1/session")).body.person;

async function invited() {
  const admin = await person("admin");
  const { body } = await admin("POST /api/v1/people", {
    email: " Maintainer@Example.test ",
    providers: ["ACME/acme"],
  });
  const { cookie } = await redeem(body.link.url, { name: "Maintainer" });
  return { admin, id: body.person.id, link: body.link.url, maintainer: client({ cookie }) };
}

describeOnBothDatabases("accounts", () => {
  beforeEach(() => seedCatalog({ providers: [acme] }));
  afterEach(() => vi.useRealTimers());

  it("makes one first admin, however many instances printed a link", async () => {
    const links = [(await prepareAccounts()).setupUrl, (await prepareAccounts()).setupUrl];
    const answers = await Promise.all(
      links.map((url, at) => redeem(url, { email: `admin${at}@example.test` })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 410]);
    const { cookie, headers } = answers.find(({ status }) => status === 204);
    expect(headers.get("set-cookie")).toMatch(/HttpOnly.*SameSite=Lax/i);
    expect(await whoIs(client({ cookie }))).toMatchObject({ role: "admin" });
    expect(await prepareAccounts()).toEqual({ setupUrl: null });
  });

  it("keeps a link usable after a password that is too short", async () => {
    const { setupUrl } = await prepareAccounts();
    expect((await redeem(setupUrl, { email, password: "short" })).body.detail).toContain("10 characters");
    expect((await redeem(setupUrl)).body.detail).toContain("email");
    expect((await redeem(setupUrl, { email })).status).toBe(204);
  });

  it("lets an invited maintainer in once by link, and then by password", async () => {
    const { maintainer, link } = await invited();
    expect(await whoIs(maintainer)).toMatchObject({
      name: "Maintainer",
      role: "maintainer",
      providers: ["acme/acme"],
    });
    expect((await redeem(link)).status).toBe(410);
    expect((await signIn({ email: "MAINTAINER@example.test " })).status).toBe(204);
    const wrong = await signIn({ password: "another password" });
    expect(wrong.status).toBe(401);
    expect((await signIn({ email: "nobody@example.test" })).body).toEqual(wrong.body);
    expect((await maintainer("DELETE /api/v1/session")).status).toBe(204);
    expect(await whoIs(maintainer)).toBeNull();
  });

  it("lets links and tokens expire", async () => {
    const { admin, maintainer, id } = await invited();
    const { token } = (await maintainer("POST /api/v1/tokens", { name: "ci", days: 1 })).body;
    const { url } = (await admin(`POST /api/v1/people/${id}/reset`)).body;
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25 * 3600_000 });
    expect((await redeem(url)).status).toBe(410);
    expect((await client({ authorization: `Bearer ${token}` })("GET /api/v1/inbox")).status).toBe(401);
  });

  it("voids the password, the sessions and the earlier link on a reset", async () => {
    const { admin, maintainer, id } = await invited();
    const first = (await admin(`POST /api/v1/people/${id}/reset`)).body;
    const second = (await admin(`POST /api/v1/people/${id}/reset`)).body;
    expect(await whoIs(maintainer)).toBeNull();
    expect((await signIn()).status).toBe(401);
    expect((await redeem(first.url)).status).toBe(410);
    expect((await redeem(second.url, { password: "a newer password" })).status).toBe(204);
    expect((await signIn({ password: "a newer password" })).status).toBe(204);
  });

  it("changes a password for whoever knows it, and ends their other sessions", async () => {
    const { maintainer } = await invited();
    const change = (current) =>
      maintainer("PUT /api/v1/session/password", { current, password: "a newer password" });
    expect((await change("a guess")).status).toBe(400);
    const { cookie } = await change(password);
    expect(await whoIs(maintainer)).toBeNull();
    expect(await whoIs(client({ cookie }))).toMatchObject({ name: "Maintainer" });
  });

  it("shuts a removed person out at once, and gives nothing back with a new invitation", async () => {
    const { admin, maintainer, id } = await invited();
    const script = client({
      authorization: `Bearer ${(await maintainer("POST /api/v1/tokens", { name: "ci" })).body.token}`,
    });
    expect((await admin(`DELETE /api/v1/people/${id}`)).status).toBe(204);
    expect(
      (await admin("POST /api/v1/people", { email, providers: ["acme/acme"] })).body.person,
    ).toMatchObject({ id, joined: false });
    expect(await whoIs(maintainer)).toBeNull();
    expect((await script("GET /api/v1/inbox")).status).toBe(401);
    expect((await signIn()).status).toBe(401);
  });

  it("keeps a last admin, when two remove each other at once too", async () => {
    const [one, two] = [await person("one"), await person("two")];
    await Promise.all([one(`DELETE /api/v1/people/${two.id}`), two(`DELETE /api/v1/people/${one.id}`)]);
    const left = await db().user.findMany({ where: { removedAt: null } });
    expect(left).toHaveLength(1);
    const last = left[0].id === one.id ? one : two;
    expect((await last(`PUT /api/v1/people/${last.id}`, { providers: ["acme/acme"] })).status).toBe(409);
  });

  it("stores only hashes, and gives a token its owner's role of the day", async () => {
    const { admin, maintainer, id, link } = await invited();
    const made = (await maintainer("POST /api/v1/tokens", { name: "ci" })).body;
    const tables = await Promise.all(
      [db().apiToken, db().account, db().signInLink, db().auditEntry].map((table) => table.findMany()),
    );
    for (const secret of [made.token.slice(4), password, tokenOf(link)])
      expect(JSON.stringify(tables)).not.toContain(secret);

    const script = client({ authorization: `Bearer ${made.token}` });
    expect((await script("GET /api/v1/people")).status).toBe(403);
    expect((await script("GET /api/v1/tokens")).body.items).toMatchObject([
      { name: "ci", lastUsedAt: expect.any(String) },
    ]);
    await admin(`PUT /api/v1/people/${id}`, { role: "admin" });
    expect((await script("GET /api/v1/people")).status).toBe(200);
    expect((await script("POST /api/v1/tokens", { name: "another" })).status).toBe(403);
    await maintainer(`DELETE /api/v1/tokens/${made.id}`);
    expect((await script("GET /api/v1/people")).status).toBe(401);
  });

  it("lets the owner token recover an admin", async () => {
    const operator = client({ authorization: `Bearer ${ownerToken()}` });
    const { cookie } = await redeem((await operator("POST /api/v1/recovery", { email })).body.url);
    expect(await whoIs(client({ cookie }))).toMatchObject({ role: "admin" });
  });

  it("limits each client's tries, whatever it claims to be forwarded for", async () => {
    const from = (address, at) => ({
      "x-kba-client-address": address,
      "x-forwarded-for": `198.51.100.${at}`,
    });
    for (let at = 0; at < 10; at += 1)
      expect((await signIn({ email: "x" }, from("192.0.2.1", at))).status).toBe(400);
    const refused = await signIn({}, from("192.0.2.1", 11));
    expect([refused.status, Number(refused.headers.get("retry-after")) > 0]).toEqual([429, true]);
    expect((await signIn({}, from("192.0.2.2", 11))).status).toBe(401);
  });
});
