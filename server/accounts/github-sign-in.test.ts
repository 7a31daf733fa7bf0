import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { anyone, client, person } from "@/test/api";
import { describeOnBothDatabases } from "@/test/databases";
import { startGitHub } from "@/test/github-stand-in";
import { db } from "../database/client";

describeOnBothDatabases("signing in with GitHub", () => {
  let github;
  beforeEach(async () => {
    github = await startGitHub();
    vi.stubEnv("KBA_GITHUB_URL", github.url);
    vi.stubEnv("KBA_GITHUB_CLIENT_ID", "id");
    vi.stubEnv("KBA_GITHUB_CLIENT_SECRET", "secret");
  });
  afterEach(() => github.close());

  async function roundTrip(emails, { keepCookie = true } = {}) {
    github.user.emails = emails;
    const start = await anyone("POST /api/v1/session/github", { next: "/maintain/tokens" });
    expect(start.body.url).toContain(`${github.url}/login/oauth/authorize?`);
    const callback = (await fetch(start.body.url, { redirect: "manual" })).headers.get("location");
    const back = await anyone(`GET ${callback}`, undefined, keepCookie ? { cookie: start.cookie } : {});
    const session = await client({ cookie: back.cookie })("GET /api/v1/session");
    return { to: back.headers.get("location"), person: session.body.person };
  }
  const verified = [
    { email: "home@example.test", primary: true, verified: true },
    { email: "Admin@example.test", primary: false, verified: true },
  ];
  const refused = { to: expect.stringContaining("/sign-in?error="), person: null };

  it("lets in an invited person by any of their verified addresses", async () => {
    await person("admin");
    expect(await roundTrip(verified)).toMatchObject({ to: "/maintain/tokens", person: { name: "admin" } });
    expect(JSON.stringify(await db().account.findMany())).not.toContain("gho_stand_in");
  });

  it("refuses an unverified address, a stranger, and a browser that did not start", async () => {
    await person("admin");
    expect(await roundTrip([{ email: "admin@example.test", primary: true, verified: false }])).toEqual(
      refused,
    );
    expect(await roundTrip(verified.slice(0, 1))).toEqual(refused);
    expect(await roundTrip(verified, { keepCookie: false })).toEqual(refused);
    expect(await db().user.count()).toBe(1);
  });

  it("refuses someone who was removed", async () => {
    const [{ id }, other] = [await person("admin"), await person("other")];
    await roundTrip(verified);
    await other(`DELETE /api/v1/people/${id}`);
    expect(await roundTrip(verified)).toEqual(refused);
  });

  it("is off until it is configured", async () => {
    vi.stubEnv("KBA_GITHUB_CLIENT_ID", "");
    vi.stubEnv("KBA_GITHUB_CLIENT_SECRET", "");
    expect((await anyone("POST /api/v1/session/github")).status).toBe(404);
  });
});
