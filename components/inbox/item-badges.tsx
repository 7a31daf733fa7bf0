import { History, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import type { ListedItem } from "@/core/inbox/item";
import { Badge } from "../ui/badge";
import { UPSTREAM_LABELS } from "./labels";

export function ItemBadges({ item }: { item: ListedItem }): ReactNode {
  const upstream = UPSTREAM_LABELS[item.upstreamState ?? ""];
  return (
    <>
      {item.regression && (
        <Badge tone="danger">
          <History />
          Possible regression
        </Badge>
      )}
      {upstream && <Badge>{upstream}</Badge>}
      {item.assignee && (
        <Badge tone="info">
          <UserRound />
          <span className="sr-only">Assigned to</span>
          <span className="max-w-32 truncate">{item.assignee.name}</span>
        </Badge>
      )}
    </>
  );
}
