import type { Metadata } from "next";

const LONGEST_DESCRIPTION = 200;

interface PageFacts {
  title: string;
  description: string;
  /** The page's address without a query. */
  path: string;
  /** It has an Atom feed at `path`/feed.atom. */
  feed?: boolean;
}

const plain = (text: string): string => text.replaceAll("`", "").replace(/\s+/g, " ");

/** What search engines, link previews and feed readers see. */
export function pageMetadata({ path, feed, ...facts }: PageFacts): Metadata {
  const title = plain(facts.title);
  const whole = plain(facts.description);
  const description =
    whole.length > LONGEST_DESCRIPTION ? whole.slice(0, LONGEST_DESCRIPTION).replace(/ \S*$/, "…") : whole;
  return {
    title,
    description,
    alternates: {
      canonical: path,
      types: feed ? { "application/atom+xml": `${path}/feed.atom` } : undefined,
    },
    openGraph: { title, description, url: path, siteName: "Known Before Apply", type: "website" },
  };
}
