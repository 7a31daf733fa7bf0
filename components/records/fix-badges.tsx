import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { comebackInView } from "@/core/status/in-view";
import type { Listing } from "@/core/status/listing";
import { compareVersions } from "@/core/versions/order";
import { Badge } from "../ui/badge";
import { ResolutionBadge } from "./badges";
import { since } from "./verdict";

interface FixBadgesProps extends Pick<Listing, "resolution" | "versions" | "fixedIn"> {
  /** The version in view, which `fixedIn` is for. */
  version: string | null;
}

/** In the order of the releases. A record that is open again reads as fixed where its earlier fix applies. */
export function FixBadges({ resolution, versions, fixedIn, version }: FixBadgesProps): ReactNode {
  const back = comebackInView(versions, version);
  const fix = <ResolutionBadge resolution={back && fixedIn ? "fixed" : resolution} fixedIn={fixedIn} />;
  if (!back?.from) return fix;
  const isFixedFirst = fixedIn !== null && compareVersions(fixedIn, back.from) <= 0;
  return (
    <>
      {isFixedFirst && fix}
      <Badge tone="warning">
        <RotateCcw />
        Came back {since(back)}
      </Badge>
      {!isFixedFirst && fix}
    </>
  );
}
