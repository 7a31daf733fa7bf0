import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { acme } from "@/core/catalog/testdata/widget";
import { person } from "@/test/api";
import { describeOnBothDatabases } from "@/test/databases";
import { startGitHub } from "@/test/github-stand-in";
import { OPERATOR } from "../accounts/actor";
import { db } from "../database/client";
import { startTriage, threadText, zone } from "@/test/triage";
import { pollWatch, pollWatches } from "./poll-watches";

const REPOSITORY = "Acme/terraform-provider-acme";

const html = { "content-type": "text/html" };
const BAD_ANSWERS = [
  ["a dropped connection", { status: 200, raw: '[{"body": "Fir', breaksOff: true }, "broke off"],
  ["half of the JSON", { status: 200, raw: '[{"body": "Fir' }, "broke off"],
  ["a web page", { status: 200, headers: html, raw: "<h1>Sign in</h1>" }, "a web page"],
  ["a proxy's 404 page", { status: 404, headers: html, raw: "<h1>Not here</h1>" }, "a web page"],
  ["other JSON", { status: 200, body: { hello: 1 } }, "not what the API sends"],
];

describeOnBothDatabases("GitHub", () => {
  let t, github;
  const open = (fields) => github.open(REPOSITORY, fields);
  const titles = async () => (await t.list()).items.map(({ title }) => title).sort();
  const importUrl = (url, api = t.api) => api("POST /api/v1/github/imports", { url });

  beforeEach(async () => {
    github = await startGitHub({ maxPerPage: 2 });
    vi.stubEnv("KBA_GITHUB_URL", github.url);
    vi.stubEnv("KBA_GITHUB_TOKEN", "stand-in");
    t = await startTriage({ ...acme, repository: `${github.url}/${REPOSITORY}` });
  });
  afterEach(async () => {
    vi.useRealTimers();
    await github.close();
  });

  describe("one issue", () => {
    it("comes with every page of comments, null bodies and deleted accounts too", async () => {
      const issue = open({ body: null, user: null, state: "closed", state_reason: "completed" });
      for (const body of ["First", null, "NUL \0", threadText()]) github.comment(issue, body, null);
      const { status, body } = await importUrl(` ${github.urlOf(issue)}#issuecomment-1`);
      const item = await t.item(body.id);
      expect([status, item.details.comments.length]).toEqual([201, 4]);
      expect(item).toMatchObject({
        body: "",
        author: null,
        upstreamState: "completed",
        state: "open",
        version: "1.1.0",
      });
      expect(item.candidates[0]).toMatchObject({ id: zone.id, by: "signature" });
      expect(await importUrl(github.urlOf(issue).toLowerCase())).toMatchObject({
        status: 200,
        body: { id: body.id },
      });
    });

    it("stays one item through pasting, a transfer and deletion", async () => {
      const issue = open();
      const id = await t.paste({ url: github.urlOf(issue) });
      const moved = github.transfer(issue, "acme/elsewhere");
      expect((await importUrl(github.urlOf(issue))).body).toEqual({ id, created: false });
      github.remove(moved);
      expect((await importUrl(github.urlOf(issue))).status).toBe(410);
      expect(await t.item(id)).toMatchObject({
        url: github.urlOf(moved),
        upstreamState: "deleted",
        body: "Some text",
      });
    });

    it("is refused if it is a pull request or absent, and says when a rate limit ends", async () => {
      const base = `${github.url}/${REPOSITORY}`;
      open({ pull_request: {} });
      for (const [path, status] of [
        ["pull/1", 422],
        ["issues/1", 422],
        ["issues/2", 404],
        ["issues", 400],
      ]) {
        expect((await importUrl(`${base}/${path}`)).status, path).toBe(status);
      }
      github.quota.remaining = 0;
      const limited = await importUrl(`${base}/issues/1`);
      expect([limited.status, Math.round(limited.headers.get("retry-after") / 60)]).toEqual([429, 30]);
    });

    it.each(BAD_ANSWERS)("is left as it was after %s", async (_name, answer, said) => {
      const issue = open();
      const { id } = (await importUrl(github.urlOf(issue))).body;
      github.intercept = () => answer;
      expect((await importUrl(github.urlOf(issue))).body).toMatchObject({
        status: 502,
        detail: expect.stringContaining(said),
      });
      expect(await t.item(id)).toMatchObject({ body: "Some text", upstreamState: "open" });
    });

    it("is asked for again at once if its comments break off", async () => {
      const issue = open();
      github.comment(issue, "First");
      const answers = [BAD_ANSWERS[0][1]];
      github.intercept = ({ pathname }) => (pathname.endsWith("/comments") ? answers.pop() : undefined);
      const { id } = (await importUrl(github.urlOf(issue))).body;
      expect([answers, (await t.item(id)).details.comments]).toMatchObject([[], [{ body: "First" }]]);
    });

    it("comes from another repository only for an admin", async () => {
      const url = github.urlOf(github.open("acme/private", { body: threadText() }));
      expect((await importUrl(url)).status).toBe(403);
      expect(
        (await t.api("POST /api/v1/github/watches", { provider: acme.source, repository: "acme/private" }))
          .status,
      ).toBe(403);
      expect(github.requests).toEqual([]);
      expect((await t.item((await importUrl(url, await person("admin"))).body.id)).provider).toBe(
        acme.source,
      );
    });

    it("never comes from another host, by URL, redirect or Link header", async () => {
      const other = await startGitHub();
      const issue = open();
      github.comment(issue, "A comment");
      const elsewhere = `${other.url}/api/v3/repos/${REPOSITORY}/issues/1`;
      expect((await importUrl(`${other.url}/${REPOSITORY}/issues/1`)).status).toBe(400);
      github.intercept = () => ({ status: 301, headers: { location: elsewhere } });
      expect((await importUrl(github.urlOf(issue))).body.detail).toContain("not the configured host");
      const paged = { status: 200, headers: { link: `<${elsewhere}>; rel="next"` }, body: [] };
      github.intercept = ({ pathname }) => (pathname.endsWith("/comments") ? paged : undefined);
      expect((await importUrl(github.urlOf(issue))).status).toBe(502);
      expect(other.requests).toEqual([]);
      await other.close();
    });
  });

  describe("a watched repository", () => {
    let id;
    const poll = async () => (await t.api(`POST /api/v1/github/watches/${id}/poll`)).body;
    const openMany = () => ["a", "b", "c", "d", "e"].map((title) => open({ title }));
    const onPage = (page, answer) =>
      (github.intercept = ({ searchParams }) => (searchParams.get("page") === page ? answer() : undefined));
    beforeEach(async () => {
      id = (await t.api("POST /api/v1/github/watches", { provider: acme.source })).body.id;
    });

    it("files issues but no pull requests, and then only what changed", async () => {
      open({ title: "long ago", updated_at: "2020-01-01T00:00:00Z" });
      const [a, b] = openMany();
      open({ title: "a pull request", pull_request: {} });
      github.edit(b, { state: "closed", state_reason: "not_planned" });
      expect(await poll()).toMatchObject({ filed: 5, updated: 0, watch: { error: null, unfinished: false } });
      expect(await titles()).toEqual(["a", "b", "c", "d", "e"]);

      await poll();
      github.requests.length = 0;
      await poll();
      expect(github.requests).toMatchObject([{ status: 304, authorization: "token stand-in" }]);
      github.comment(a, "More");
      expect(await poll()).toMatchObject({ filed: 0, updated: 1 });
    });

    it("reopens an item that waited for information, and no other", async () => {
      const issues = [open({ title: "a" }), open({ title: "b" })];
      await poll();
      const items = (await t.list()).items.sort((x, y) => x.title.localeCompare(y.title));
      await t.decide("needs-information", [items[0].id]);
      await t.decide("dismiss", [items[1].id]);
      github.edit(issues[0], { labels: [{ name: "waiting" }] });
      await poll();
      expect(await titles()).toEqual([]);
      for (const issue of issues) github.comment(issue, "Here it is");
      await poll();
      expect(await titles()).toEqual(["a"]);
    });

    it("misses nothing when issues are updated between pages", async () => {
      const [a, , , , e] = openMany();
      onPage("2", () => {
        github.intercept = () => undefined;
        for (const issue of [a, e]) github.edit(issue, {});
      });
      await poll();
      await poll();
      expect(await titles()).toEqual(["a", "b", "c", "d", "e"]);
    });

    it("goes on from where it failed", async () => {
      openMany();
      onPage("3", () => ({ status: 502, body: { message: "Server Error" } }));
      expect(await poll()).toMatchObject({
        filed: 4,
        watch: { unfinished: true, error: expect.stringContaining("Server Error") },
      });
      github.intercept = () => undefined;
      github.requests.length = 0;
      expect(await poll()).toMatchObject({ filed: 1, watch: { unfinished: false, error: null } });
      expect(github.requests.map(({ url }) => url.searchParams.get("page"))).not.toContain(null);
    });

    it.each(BAD_ANSWERS)("gets the comments in the next poll after %s", async (_name, answer, said) => {
      github.comment(open(), "First");
      github.intercept = ({ pathname }) => (pathname.endsWith("/comments") ? answer : undefined);
      expect(await poll()).toMatchObject({ filed: 0, watch: { error: expect.stringContaining(said) } });
      github.intercept = () => undefined;
      expect(await poll()).toMatchObject({ filed: 1, watch: { error: null } });
      const { details } = await t.item((await t.list()).items[0].id);
      expect(details).toMatchObject({ comments: [{ body: "First" }], omittedComments: 0 });
    });

    it("is not held up by an issue that cannot be read", async () => {
      const [, , c] = openMany();
      github.comment(c, "A comment");
      c.thread[0].created_at = "never";
      expect(await poll()).toMatchObject({ filed: 5, watch: { error: null } });
      const [{ id: item }] = (await t.list(`q=issues/${c.number}`)).items;
      expect((await t.item(item)).body).toContain("could not read");
    });

    it("gets through in steps when time runs out", async () => {
      openMany();
      const filed = [];
      for (let turn = 0; turn < 6; turn += 1) filed.push((await pollWatch(OPERATOR, id, -1)).filed);
      expect(filed).toEqual([1, 1, 1, 1, 1, 0]);
    });

    it.each([
      ["retry-after", { status: 429, headers: { "retry-after": "120" }, body: {} }, 2],
      ["the quota's reset", null, 30],
      ["a minute", { status: 403, body: { message: "You have exceeded a secondary rate limit." } }, 1],
    ])("waits for %s when it is limited", async (_name, answer, minutes) => {
      openMany();
      if (answer) onPage("2", () => answer);
      else github.quota.remaining = 1;
      const { pausedUntil } = (await poll()).watch;
      expect(Math.round((Date.parse(pausedUntil) - Date.now()) / 60_000)).toBe(minutes);
      await pollWatches();
      expect([(await poll()).status, github.requests.length]).toEqual([429, 2]);

      Object.assign(github, { intercept: () => undefined, quota: { remaining: 100, reset: 0 } });
      vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(pausedUntil) + 1 });
      await pollWatches();
      expect(await titles()).toHaveLength(5);
    });

    it("follows a renamed repository, and notices issues that left it", async () => {
      const [kept, moved, deleted] = ["kept", "moved", "deleted"].map((title) => open({ title }));
      await poll();
      github.transfer(moved, "acme/elsewhere");
      github.remove(deleted);
      github.rename(REPOSITORY, "acme/renamed");
      github.comment(kept, "Still here");
      await db().inboxItem.updateMany({ data: { checkedAt: new Date(0) } });
      expect(await poll()).toMatchObject({ filed: 0, watch: { error: null } });
      const found = (await t.list()).items.map(({ title, url, upstreamState }) => [
        title,
        url.split("/")[4],
        upstreamState,
      ]);
      expect(found.sort()).toEqual([
        ["deleted", "terraform-provider-acme", "deleted"],
        ["kept", "renamed", "open"],
        ["moved", "elsewhere", "open"],
      ]);
    });

    it("is polled by one instance at a time, with its label, and not once stopped", async () => {
      open({ title: "bug", labels: [{ name: "bug" }] });
      open({ title: "question" });
      await t.api(`DELETE /api/v1/github/watches/${id}`);
      await pollWatches();
      expect(github.requests).toEqual([]);
      await t.api("POST /api/v1/github/watches", {
        provider: acme.source,
        repository: `${github.url}/${REPOSITORY}.git`,
        label: "bug",
      });
      await Promise.all([pollWatches(), pollWatches()]);
      expect([await titles(), github.requests.length]).toEqual([["bug"], 1]);
    });
  });
});
