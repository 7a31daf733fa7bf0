import type { ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { classNames } from "./class-names";
import { ExternalLink } from "./link";

/** An author's headings stay out of the page's own outline. */
function Heading({ children }: { children?: ReactNode }): ReactNode {
  return <p className="font-semibold">{children}</p>;
}

const COMPONENTS: Components = {
  a: ({ href, children }) => <ExternalLink href={href}>{children}</ExternalLink>,
  // Loading an image would tell its host who reads the page.
  img: ({ src, alt }) => (
    <ExternalLink href={typeof src === "string" ? src : undefined}>{alt || "image"}</ExternalLink>
  ),
  input: ({ checked }) => (checked ? "[x]" : "[ ]"),
  h1: Heading,
  h2: Heading,
  h3: Heading,
  h4: Heading,
  h5: Heading,
  h6: Heading,
};

/** Inert Markdown: HTML is shown as text, images are not loaded, and only web links are live. */
export function Markdown({ children, className }: { children: string; className?: string }): ReactNode {
  return (
    <div className={classNames("prose min-w-0", className)}>
      <ReactMarkdown remarkPlugins={[[remarkGfm, { singleTilde: false }]]} components={COMPONENTS}>
        {children}
      </ReactMarkdown>
    </div>
  );
}
