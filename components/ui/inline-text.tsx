import type { ReactNode } from "react";

/** One line in which `backticks` mark code, such as a title. It needs no Markdown parser. */
export function InlineText({ children }: { children: string }): ReactNode {
  return children.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="inline-code">
        {part}
      </code>
    ),
  );
}
