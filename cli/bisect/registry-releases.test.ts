import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { registryReleases } from "./registry-releases";

it("finds the list of versions by service discovery, and says what to do when there is none", async () => {
  const answers = {
    "/.well-known/terraform.json": { "providers.v1": "/api/providers/" },
    "/api/providers/acme/acme/versions": { versions: [{ version: "1.2.0" }, { version: "latest" }] },
  };
  const registry = createServer(({ url }, response) =>
    response.writeHead(url in answers ? 200 : 404).end(JSON.stringify(answers[url])),
  );
  await once(registry.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void registry.close());
  const origin = `http://127.0.0.1:${registry.address().port}`;
  expect(await registryReleases(origin, "acme/acme")).toEqual(["1.2.0"]);
  await expect(registryReleases(origin, "acme/other")).rejects.toThrow(/answered 404.*--plugin-dir/);
});
