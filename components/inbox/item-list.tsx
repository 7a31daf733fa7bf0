import { GitMerge } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { ListedItem } from "@/core/inbox/item";
import { isUndecided } from "@/core/inbox/vocabulary";
import { classNames } from "../ui/class-names";
import { InlineText } from "../ui/inline-text";
import { ItemBadges } from "./item-badges";
import { kindLine } from "./labels";
import type { Queue } from "./use-queue";

function ItemRow({
  item,
  queue,
  showProvider,
}: {
  item: ListedItem;
  queue: Queue;
  showProvider: boolean;
}): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  const current = item.id === queue.currentId;
  const picked = current && queue.picked;
  useEffect(() => {
    if (picked) row.current?.scrollIntoView({ block: "nearest" });
  }, [picked]);

  const { candidates } = (current && queue.current.data) || item;
  const likely = isUndecided(item.state) && candidates.find(({ confidence }) => confidence !== "low");
  const number = /\/issues\/(\d+)$/.exec(item.url ?? "")?.[1];
  const facts = [kindLine(item), number && `#${number}`, showProvider && (item.provider ?? "no provider")];
  return (
    <li
      ref={row}
      className={classNames(
        "flex border-l-2 border-l-transparent",
        current && "lg:border-l-accent lg:bg-accent-soft",
      )}
    >
      <label className="flex shrink-0 py-2.5 pr-2 pl-2.5">
        <input
          type="checkbox"
          className="size-4"
          checked={queue.selection.includes(item)}
          onChange={() => queue.toggle(item.id)}
        />
        <span className="sr-only">Select {item.title}</span>
      </label>
      <button
        type="button"
        aria-current={current || undefined}
        onClick={() => queue.pick(item.id)}
        className="min-w-0 flex-1 space-y-1 py-2 pr-3 text-left -outline-offset-2"
      >
        <span className="line-clamp-2 font-medium wrap-anywhere">
          <InlineText>{item.title}</InlineText>
        </span>
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
          {facts.filter(Boolean).join(" · ")}
          <ItemBadges item={item} />
        </span>
        {likely && (
          <span className="flex items-center gap-1 text-xs text-accent">
            <GitMerge className="size-3 shrink-0" />
            <span className="sr-only">Likely a duplicate of</span>
            <span className="truncate">{likely.title.replaceAll("`", "")}</span>
          </span>
        )}
      </button>
    </li>
  );
}

export function ItemList({ queue, showProvider }: { queue: Queue; showProvider: boolean }): ReactNode {
  return (
    <ul aria-label="Items" className="relative min-h-0 divide-y divide-line overflow-y-auto">
      {queue.items.map((item) => (
        <ItemRow key={item.id} item={item} queue={queue} showProvider={showProvider} />
      ))}
    </ul>
  );
}
