import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const stamp = (date) => new Date(date).toISOString().replace(/\.\d+Z$/, "Z");

/**
 * A GitHub Enterprise Server on loopback, as its REST documentation describes it: issues with pull
 * requests among them, comments, `Link` paging, ETags, rate limits, transfers and the OAuth web flow.
 */
export async function startGitHub({ maxPerPage = 100 } = {}) {
  const repositories = [];
  let lastId = 9000;
  let clock = Date.now() - 24 * 3600_000;
  const tick = () => stamp((clock += 600_000));

  const github = {
    url: "",
    requests: [],
    /**
     * Called before each request; a returned { status, headers, body } is sent instead. `raw` is a body
     * that is sent as it is, and `breaksOff` drops the connection after it.
     */
    intercept: (_url) => undefined,
    quota: { remaining: 5000, reset: Math.floor(Date.now() / 1000) + 1800 },
    /** Who is signed in at GitHub. */
    user: { id: 71, login: "maintainer", emails: [] },
    /** `{ login, readOnly }` by token, for requests that write. */
    tokens: {},

    repository(name) {
      const found = repositories.find((each) => each.names.includes(name.toLowerCase()));
      if (found) return found;
      repositories.push({ id: (lastId += 1), name, names: [name.toLowerCase()], issues: [] });
      return repositories.at(-1);
    },
    open(name, fields = {}) {
      const repository = github.repository(name);
      const time = tick();
      const issue = {
        id: (lastId += 1),
        number: repository.issues.length + 1,
        title: "An issue",
        body: "Some text",
        user: { login: "reporter" },
        state: "open",
        state_reason: null,
        labels: [],
        created_at: time,
        updated_at: time,
        ...fields,
        thread: [],
        repository,
      };
      repository.issues.push(issue);
      return issue;
    },
    edit: (issue, fields) => Object.assign(issue, { updated_at: tick() }, fields),
    comment(issue, body, user = { login: "commenter" }) {
      issue.updated_at = tick();
      issue.thread.push({ id: (lastId += 1), body, user, created_at: issue.updated_at });
    },
    transfer(issue, name) {
      issue.movedTo = github.open(name, { title: issue.title, body: issue.body });
      return issue.movedTo;
    },
    remove: (issue) => (issue.deleted = true),
    rename(from, to) {
      const repository = github.repository(from);
      repository.name = to;
      repository.names.push(to.toLowerCase());
    },
    urlOf: (issue) =>
      `${github.url}/${issue.repository.name}/${issue.pull_request ? "pull" : "issues"}/${issue.number}`,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };

  const present = (issue) => {
    const { thread, repository, ...fields } = issue;
    return { ...fields, html_url: github.urlOf(issue), comments: thread.length };
  };
  const notFound = { status: 404, body: { message: "Not Found" } };
  const moved = (path) => ({
    status: 301,
    headers: { location: `${github.url}/api/v3${path}` },
    body: { message: "Moved Permanently" },
  });

  function page(url, path, all) {
    const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), maxPerPage);
    const number = Number(url.searchParams.get("page") ?? 1);
    const next = new URL(`${github.url}/api/v3${path}${url.search}`);
    next.searchParams.set("page", String(number + 1));
    const headers = number * size < all.length ? { link: `<${next}>; rel="next"` } : {};
    return { status: 200, headers, body: all.slice((number - 1) * size, number * size) };
  }

  function listIssues(url, repository) {
    const option = (name, otherwise) => url.searchParams.get(name) ?? otherwise;
    const field = `${option("sort", "created")}_at`;
    const sign = option("direction", "desc") === "desc" ? -1 : 1;
    const issues = repository.issues
      .filter((issue) => !issue.deleted && !issue.movedTo)
      .filter((issue) => ["all", issue.state].includes(option("state", "open")))
      .filter((issue) => Date.parse(issue.updated_at) >= Date.parse(option("since", "1970")))
      .filter((issue) => !option("labels") || issue.labels.some(({ name }) => name === option("labels")))
      .sort((a, b) => sign * a[field].localeCompare(b[field]));
    return page(url, `/repositories/${repository.id}/issues`, issues.map(present));
  }

  function answerApi(url) {
    const path = url.pathname.slice("/api/v3".length);
    if (path === "/user") return { status: 200, body: { id: github.user.id, login: github.user.login } };
    if (path === "/user/emails") return { status: 200, body: github.user.emails };
    const [, name, id, rest, number, comments] =
      /^\/(?:repos\/([^/]+\/[^/]+)|repositories\/(\d+))(\/issues(?:\/(\d+)(\/comments)?)?)$/.exec(path) ?? [];
    const repository = repositories.find(
      (each) => each.names.includes(name?.toLowerCase()) || each.id === Number(id),
    );
    if (!repository) return notFound;
    if (name && name.toLowerCase() !== repository.name.toLowerCase())
      return moved(`/repositories/${repository.id}${rest}${url.search}`);
    if (!number) return listIssues(url, repository);
    const issue = repository.issues.find((each) => each.number === Number(number));
    if (!issue) return notFound;
    if (issue.deleted) return { status: 410, body: { message: "This issue was deleted" } };
    const to = issue.movedTo;
    if (to) return moved(`/repos/${to.repository.name}/issues/${to.number}${comments ?? ""}${url.search}`);
    if (comments) return page(url, `/repositories/${repository.id}${rest}`, issue.thread);
    return { status: 200, body: present(issue) };
  }

  function answerMetered(url, request) {
    const { quota } = github;
    const meter = () => ({ "x-ratelimit-remaining": quota.remaining, "x-ratelimit-reset": quota.reset });
    if (quota.remaining === 0)
      return { status: 403, headers: meter(), body: { message: "API rate limit exceeded" } };
    const answer = answerApi(url);
    const etag = `W/"${createHash("sha256").update(JSON.stringify(answer.body)).digest("hex")}"`;
    const unchanged = answer.status === 200 && request.headers["if-none-match"] === etag;
    if (!unchanged || !request.headers.authorization) quota.remaining -= 1;
    if (unchanged) return { status: 304, headers: { etag, ...meter() } };
    return { ...answer, headers: { ...answer.headers, etag, ...meter() } };
  }

  /** Writing comments, and the GraphQL query for the token's own login. */
  function answerAsToken(url, request, sent) {
    const { login, readOnly } = github.tokens[request.headers.authorization?.split(" ")[1]] ?? {};
    if (!login) return { status: 401, body: { message: "Bad credentials" } };
    if (url.pathname === "/api/graphql") return { status: 200, body: { data: { viewer: { login } } } };
    if (readOnly) return { status: 403, body: { message: "Resource not accessible by integration" } };
    const [, name, number, id] =
      /^\/api\/v3\/repos\/([^/]+\/[^/]+)\/issues\/(?:(\d+)\/comments|comments\/(\d+))$/.exec(url.pathname) ??
      [];
    const issues = name ? github.repository(name).issues : [];
    const issue = issues.find((each) => each.number === Number(number));
    const comment = issues.flatMap(({ thread }) => thread).find((each) => each.id === Number(id));
    const { body } = JSON.parse(sent);
    if (request.method === "PATCH" && comment) return { status: 200, body: Object.assign(comment, { body }) };
    if (request.method !== "POST" || !issue) return notFound;
    github.comment(issue, body, { login });
    return { status: 201, body: issue.thread.at(-1) };
  }

  function answerOAuth(url) {
    if (url.pathname === "/login/oauth/access_token")
      return {
        status: 200,
        body: { access_token: "gho_stand_in", token_type: "bearer", scope: "user:email" },
      };
    if (url.pathname !== "/login/oauth/authorize") return notFound;
    const back = new URL(url.searchParams.get("redirect_uri"));
    back.search = new URLSearchParams({ code: "granted", state: url.searchParams.get("state") }).toString();
    return { status: 302, headers: { location: back.href } };
  }

  const server = createServer(async (request, response) => {
    const sent = await text(request).catch(() => "");
    const url = new URL(request.url, github.url);
    const { status, headers, body, raw, breaksOff } =
      github.intercept(url) ??
      (request.method !== "GET" && url.pathname.startsWith("/api/")
        ? answerAsToken(url, request, sent)
        : null) ??
      (url.pathname.startsWith("/api/v3/") ? answerMetered(url, request) : answerOAuth(url));
    github.requests.push({ url, status, authorization: request.headers.authorization });
    response.writeHead(status, { "content-type": "application/json; charset=utf-8", ...headers });
    if (breaksOff) response.write(raw, () => response.destroy());
    else response.end(raw ?? (body && JSON.stringify(body)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  github.url = `http://127.0.0.1:${server.address().port}`;
  return github;
}
