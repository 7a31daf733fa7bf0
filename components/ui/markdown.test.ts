import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { Markdown } from "./markdown";

const html = (text: string) => renderToStaticMarkup(Markdown({ children: text }));

it.each([
  "<script>alert(1)</script>",
  "<img src=x onerror=alert(1)>",
  "[click](javascript:alert(1))",
  "[click](/api/v1/session)",
  "![pixel](data:image/png;base64,AAAA)",
  "# Heading\n\n- [x] task",
])("makes nothing live of %j", (text) => {
  expect(html(text)).not.toMatch(/<(script|img|a|input|h1)\b/);
});

it("shows what looks like HTML, and links to an image without loading it", () => {
  expect(html("goes to <computed>")).toContain("goes to &lt;computed&gt;");
  expect(html("![plan](https://example.test/a.png)")).toMatch(
    /<a [^>]*href="https:\/\/example.test\/a.png" rel="nofollow[^>]*>plan<\/a>/,
  );
});
