import type { ReactNode } from "react";
import { classNames } from "./class-names";
import { CopyButton } from "./copy-button";

export interface CodeBlockProps {
  code: string;
  /** A file name or a few words. */
  title?: string;
  /** Wrap long lines, for prose such as an error or a reply. */
  wrap?: boolean;
  className?: string;
  /** The same code with markup, shown in its place. */
  children?: ReactNode;
}

export function CodeBlock({ code, title, wrap, className, children }: CodeBlockProps): ReactNode {
  return (
    <div
      className={classNames("min-w-0 rounded-md border bg-sunken", !title && "flex items-start", className)}
    >
      {title && (
        <div className="flex h-9 items-center justify-between gap-2 border-b pr-1 pl-3">
          <span className="truncate font-mono text-xs text-muted">{title}</span>
          <CopyButton text={code} subject={title} />
        </div>
      )}
      <pre
        tabIndex={0}
        className={classNames(
          "max-h-[32rem] min-w-0 flex-1 overflow-auto rounded-md p-3 font-mono text-code -outline-offset-2",
          wrap && "whitespace-pre-wrap wrap-anywhere",
        )}
      >
        <code>{children ?? code.trimEnd()}</code>
      </pre>
      {!title && <CopyButton text={code} className="m-2 ml-0 max-sm:[&>span]:sr-only" />}
    </div>
  );
}
