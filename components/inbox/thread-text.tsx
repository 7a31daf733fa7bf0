import type { ReactNode } from "react";
import { CodeBlock } from "../ui/code-block";

const MAX_PARTS = 60;

/**
 * Anyone can send this text, and a Markdown parser can be made to hang, so it stays plain. That
 * also keeps the shape of a plan that was pasted without a fence.
 */
export function ThreadText({ children }: { children: string }): ReactNode {
  const parts = children.split(/^ {0,3}`{3,}[\w-]* *\r?$/m);
  if (parts.length > MAX_PARTS) return <CodeBlock code={children} wrap />;
  return (
    <div className="space-y-2">
      {parts.map((part, index) => {
        if (part.trim() === "") return null;
        const text = part.replace(/^(\r?\n)+/, "").trimEnd();
        return index % 2 === 1 ? (
          <CodeBlock key={index} code={text} />
        ) : (
          <p key={index} className="leading-relaxed whitespace-pre-wrap wrap-anywhere">
            {text}
          </p>
        );
      })}
    </div>
  );
}
