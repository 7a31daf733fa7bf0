import { acme, widget } from "@/core/catalog/testdata/widget";
import { anyone, person } from "./api";
import { seedCatalog } from "./seed-catalog";
import { events } from "./version-events";
import { requireRecord } from "@/server/catalog/get-record";

export const zone = widget({ resolution: "fixed", versions: events("introduced 1.1.0", "fixed 1.2.0") });
export const colour = widget({
  id: "acme-widget-colour",
  title: "A widget's colour shows a diff on every plan",
  attributes: ["colour"],
  upstream: { ...zone.upstream, issue: "https://example.test/acme/issues/9" },
  signatures: [],
  examples: {},
});
export const globex = { ...acme, source: "globex/globex", typePrefix: "globex" };

export const CONFIGURATION = 'resource "acme_widget" "main" {\n  name = "main"\n}';

export function threadText(version = "1.1.0") {
  return [
    "## Widget gets recreated",
    "It was fine on 1.0.0.",
    `\`\`\`\nTerraform v1.3.0\non linux_amd64\n+ provider registry.terraform.io/acme/acme v${version}\n\`\`\``,
    `\`\`\`hcl\n${CONFIGURATION}\n\`\`\``,
    `\`\`\`\n${zone.examples["replaced.txt"]}\`\`\``,
  ].join("\n\n");
}

export const recordOf = async (id) => (await requireRecord(id)).record;

/** Two records of one provider, and its maintainer at work. */
export async function startTriage(provider = acme) {
  await seedCatalog({ providers: [provider, globex], records: [zone, colour] });
  const api = await person("maintainer", ["acme/acme"]);
  return {
    api,
    paste: async (fields = {}) =>
      (await api("POST /api/v1/inbox", { text: threadText(), ...fields })).body.id,
    report: async (fields) => (await anyone("POST /api/v1/reports", fields)).body.id,
    item: async (id) => (await api(`GET /api/v1/inbox/${id}`)).body,
    list: async (query = "") => (await api(`GET /api/v1/inbox?${query}`)).body,
    decide: (decision, items, more = {}) => api("POST /api/v1/inbox/decisions", { decision, items, ...more }),
  };
}
