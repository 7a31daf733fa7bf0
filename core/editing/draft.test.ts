import { expect, it } from "vitest";
import { widget } from "../catalog/testdata/widget";
import { fromDraft, idFromTitle, toDraft, withExample, withoutExample } from "./draft";

const draft = toDraft(widget());

it("gives back the record that it was made from", () => {
  expect(fromDraft(draft)).toEqual({ record: widget() });
});

it.each(["12", " #12 ", "https://example.test/acme/pull/12/files"])(
  "reads the pull request %j",
  (pullRequest) => {
    const typed = {
      ...draft,
      resourceTypes: "acme_a, acme_b\r\n\n acme_c,",
      upstream: { ...draft.upstream, pullRequest },
    };
    expect(fromDraft(typed)).toMatchObject({
      record: { resourceTypes: ["acme_a", "acme_b", "acme_c"], upstream: { pullRequest: 12 } },
    });
  },
);

it("reports a condition's YAML once, at the condition", () => {
  const signatures = [{ ...draft.signatures[0]!, when: "change:\n\thas: {}" }];
  expect(fromDraft({ ...draft, title: " ", signatures })).toEqual({
    problems: [
      { place: "title", message: "is empty" },
      { place: "signatures[0].when", message: expect.stringContaining("line 2: Tabs") },
    ],
  });
});

it("makes an id of a title", () => {
  expect(idFromTitle("Café: `acme_widget` is replaced!")).toBe("local-cafe-acme-widget-is-replaced");
});

it("never overwrites an example, and forgets a removed one everywhere", () => {
  expect(withExample(draft, "moved", "other").name).toBe("moved-2.txt");
  expect(withExample(draft, "again", draft.examples["moved.txt"]!).name).toBe("moved.txt");
  expect(withoutExample(draft, "moved.txt").signatures[0]?.lookalikes).toEqual([]);
});
