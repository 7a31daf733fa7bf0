import { expect, it } from "vitest";
import { fact } from "../catalog/testdata/fact";
import { sentenceOf } from "./tell-facts";
import { historyFacts } from "../schema/testdata/history";
import { sourceOf } from "../upgrade/testdata/move";
import { searchFacts } from "./search-facts";

const source = sourceOf([
  fact({
    type: "acme_db",
    path: null,
    kind: "fixed",
    origin: "fix-rule",
    url: "https://example.test/pull/417",
    detail: "symptoms=crash named=port_range codes=BadPort changed=db.go:expandPorts",
  }),
  ...historyFacts({
    "1.0.0": { acme_db: { enable_tls: "optional bool", size: "optional number" } },
    "1.1.0": { acme_db: { enable_tls: "optional bool", size: "required number" } },
    "2.0.0": { acme_db: { tls_enabled: "optional bool", size: "required number" } },
  }),
]);
const removal = "`enable_tls` of `acme_db` was removed in 2.0.0; use `tls_enabled`";

it.each([
  ["acme_db size", ["`size` of `acme_db` became required in 1.1.0"]],
  ["ACME_DB.enable_tls", [removal]],
  ["enable_tls", [removal]],
  ["acme_queue size", []],
  ["size", []],
  ["https://example.test/other/pull/417", []],
  ...[
    "expandPorts",
    "BadPort",
    "#417",
    "https://example.test/pull/417",
    "example.test/pull/417",
    "port_range",
    "db.go",
    "acme_db crash",
  ].map((query) => [query, ["`acme_db` had a fix to a crash (`BadPort`) in `port_range` in 1.1.0"]]),
])("finds for %s", async (query, expected) => {
  expect((await searchFacts(source, query)).map(sentenceOf)).toEqual(expected);
});
