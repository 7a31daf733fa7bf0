import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** A link within the portal. Pages render on request, so a list of links must not prefetch them all. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} className="link" {...props} />;
}

/** A link that someone else supplied. Anything but a web address is shown as text. */
export function ExternalLink({ href, children, ...props }: ComponentProps<"a">): ReactNode {
  if (!href || !/^https?:\/\//i.test(href)) return <span>{children}</span>;
  return (
    <a className="link" href={href} rel="nofollow noopener noreferrer ugc" {...props}>
      {children}
    </a>
  );
}
