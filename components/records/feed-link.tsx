import { Rss } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "../ui/button";

export function FeedLink({ page }: { page: string }): ReactNode {
  return (
    <a
      href={`${page}/feed.atom`}
      className={buttonClass()}
      title="Hear of new records and fixes in a feed reader or chat"
    >
      <Rss />
      Atom feed
    </a>
  );
}
