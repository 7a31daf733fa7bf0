import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openApiDocument } from "./document";

const METHODS = ["get", "post", "put", "patch", "delete"];

function routesInSource() {
  return readdirSync("app/api", { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith("/route.ts") && !file.startsWith("[[..."))
    .flatMap((file) => {
      const path = `/api/${file.replace("/route.ts", "").replaceAll("[", "{").replaceAll("]", "}")}`;
      const source = readFileSync(`app/api/${file}`, "utf8");
      const exported = METHODS.filter((method) =>
        new RegExp(`(const|function|as) ${method.toUpperCase()}\\b`).test(source),
      );
      return exported.map((method) => `${method} ${path}`);
    });
}

const document = openApiDocument();
const operations = Object.entries(document.paths ?? {}).flatMap(([path, item]) =>
  METHODS.filter((method) => method in item).map((method) => ({ path, method, ...item[method] })),
);

it("describes every API route and no other", () => {
  const described = operations
    .filter(({ path }) => path.startsWith("/api/"))
    .map(({ method, path }) => `${method} ${path}`);
  expect(described.sort()).toEqual(routesInSource().sort());
});

it("declares every path parameter", () => {
  for (const { path, parameters = [] } of operations) {
    const declared = [...parameters, ...(document.paths[path].parameters ?? [])].filter(
      (parameter) => parameter.in === "path",
    );
    expect(declared.map(({ name }) => name).sort(), path).toEqual((path.match(/(?<=\{)\w+/g) ?? []).sort());
  }
});

it("refers only to schemas that it holds", () => {
  const names = JSON.stringify(document).match(/(?<="\$ref":")[^"]+/g) ?? [];
  expect(names.length).toBeGreaterThan(0);
  expect(
    names.filter((name) => !document.components?.schemas?.[name.replace("#/components/schemas/", "")]),
  ).toEqual([]);
});
