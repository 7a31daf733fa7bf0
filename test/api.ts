import { randomUUID } from "node:crypto";
import { createToken } from "@/server/accounts/tokens";
import { db } from "@/server/database/client";

/** Every route file, by its path with `[name]` for a parameter. */
export const routeFiles = Object.fromEntries(
  Object.entries(import.meta.glob("../app/**/route.ts")).map(([file, load]) => [
    file.slice("../app".length, -"/route.ts".length),
    load,
  ]),
);

function find(pathname) {
  const parts = pathname.split("/");
  const [pattern] = Object.keys(routeFiles)
    .filter((each) => !each.includes("[..."))
    .map((each) => each.split("/"))
    .filter(
      (each) =>
        each.length === parts.length && each.every((part, at) => part[0] === "[" || part === parts[at]),
    )
    .sort((a, b) => a.join().split("[").length - b.join().split("[").length);
  const params = pattern.flatMap((part, at) => (part[0] === "[" ? [[part.slice(1, -1), parts[at]]] : []));
  return { pattern: pattern.join("/"), params: Object.fromEntries(params) };
}

/** Calls the route handlers as Next would, with these headers: `api("POST /api/v1/reports", body)`. */
export function client(headers = {}) {
  return async (line, body?, more = {}) => {
    const [method, path] = line.split(" ");
    const url = new URL(path, "http://127.0.0.1:3000");
    const { pattern, params } = find(url.pathname);
    const request = new Request(url, {
      method,
      headers: { host: url.host, ...headers, ...more },
      body: body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const response = await (
      await routeFiles[pattern]()
    )[method](request, { params: Promise.resolve(params) });
    const bytes = new Uint8Array(await response.arrayBuffer());
    const isJson = bytes.length > 0 && response.headers.get("content-type")?.includes("json");
    return {
      route: `${method} ${pattern}`,
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(new TextDecoder().decode(bytes)) : bytes,
      cookie: response.headers
        .getSetCookie()
        .map((cookie) => cookie.split(";")[0])
        .join("; "),
    };
  };
}

export const anyone = client();

/** A client with the token of a new maintainer of these providers, or with none named, of an admin. */
export async function person(name, providers = []) {
  const role = providers.length > 0 ? "maintainer" : "admin";
  const user = await db().user.create({
    data: { id: randomUUID(), name, email: `${name}@example.test`, role, providers },
  });
  const { token } = await createToken({ ...user, via: "session" }, { name: "test", days: null });
  return Object.assign(client({ authorization: `Bearer ${token}` }), { id: user.id });
}
