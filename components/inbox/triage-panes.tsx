import { ArrowLeft } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../ui/button";
import { classNames } from "../ui/class-names";
import { Checkbox } from "../ui/field";
import { Loading } from "../ui/loading";
import { Notice } from "../ui/notice";
import { counted } from "@/core/text/wording";
import { CommandBar } from "./command-bar";
import { type Command, commandsFor, type Question } from "./commands";
import { ItemDetail } from "./item-detail";
import { ItemList } from "./item-list";
import { QuestionDialog } from "./question-dialog";
import type { Queue } from "./use-queue";
import { useShortcuts } from "./use-shortcuts";

const SCROLL_STEP = 240;

interface TriagePanesProps {
  queue: Queue;
  me: string | null;
  showProvider: boolean;
  allProviders: string[];
  /** Below the list. */
  pager: ReactNode;
}

/** The list beside the current item. A phone shows one of them at a time. */
export function TriagePanes({ queue, me, showProvider, allProviders, pager }: TriagePanesProps): ReactNode {
  const router = useRouter();
  const pane = useRef<HTMLDivElement>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const { current, currentId, items, selection, targets } = queue;
  const commands = commandsFor(targets);
  const item = current.data;
  const bulk = selection.length > 0;

  // Where the item takes the list's place, it starts at its top however far down the list was.
  useEffect(() => {
    const bar = pane.current?.previousElementSibling;
    if (bar && bar.getBoundingClientRect().top < 0) bar.scrollIntoView();
  }, [currentId]);

  function ask(wanted: Question): void {
    // The list may change while the question is open, and the answer must go to the item that it was asked of.
    if (!bulk) queue.pick(currentId);
    setQuestion(wanted);
  }
  function run({ does }: Command): void {
    if ("verdict" in does) queue.decide(does.verdict);
    else if ("ask" in does) ask(does.ask);
    else router.push(does.go);
  }
  const merge = (into: string): void => queue.decide({ decision: "merge", into });
  // A number means what is on the screen, so it waits for the item to load.
  const numbered = !bulk && commands.some(({ key }) => key === "m") ? (item?.candidates ?? []) : [];

  useShortcuts({
    ...Object.fromEntries(commands.map((command) => [command.key, () => run(command)])),
    ...Object.fromEntries(numbered.map(({ id }, index) => [index + 1, () => merge(id)])),
    j: () => queue.step(1),
    k: () => queue.step(-1),
    x: () => currentId && queue.toggle(currentId),
    "*": queue.toggleAll,
    J: () => pane.current?.scrollBy({ top: SCROLL_STEP }),
    K: () => pane.current?.scrollBy({ top: -SCROLL_STEP }),
    o: () => item?.url && window.open(item.url, "_blank", "noopener,noreferrer"),
  });

  return (
    <div className="card grid grid-cols-1 lg:h-[max(30rem,calc(100dvh-15rem))] lg:grid-cols-[minmax(0,24rem)_minmax(0,1fr)] lg:grid-rows-1 lg:overflow-hidden">
      <div className={classNames("min-h-0 flex-col lg:flex lg:border-r", queue.picked ? "hidden" : "flex")}>
        <div className="flex min-h-11 shrink-0 flex-wrap items-center gap-2 border-b px-3 py-2 text-muted">
          <Checkbox
            label={bulk ? `${selection.length} selected` : `Select ${counted(items.length, "item")}`}
            checked={bulk && selection.length === items.length}
            onChange={queue.toggleAll}
          />
          {bulk && <CommandBar commands={commands} run={run} className="lg:hidden" />}
        </div>
        <ItemList queue={queue} showProvider={showProvider} />
        {pager}
      </div>
      <div className={classNames("min-h-0 flex-col lg:flex", queue.picked ? "flex" : "hidden")}>
        <div
          className={classNames(
            "flex min-h-11 shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2",
            bulk && "bg-accent-soft",
          )}
        >
          <Button size="sm" variant="ghost" className="-ml-2 lg:hidden" onClick={() => queue.pick(null)}>
            <ArrowLeft />
            All items
          </Button>
          {bulk && <span className="text-xs font-semibold">{counted(selection.length, "item")}:</span>}
          <CommandBar commands={commands} run={run} />
        </div>
        <div
          key={currentId}
          ref={pane}
          role="region"
          aria-label="Item"
          tabIndex={0}
          className="relative min-h-0 flex-1 overflow-y-auto pb-12 -outline-offset-2"
        >
          {item ? (
            <ItemDetail item={item} merge={bulk ? undefined : merge} />
          ) : (
            <div className="p-4">
              {current.error ? (
                <Notice tone="danger">{current.error.message}</Notice>
              ) : (
                <Loading label="Loading the item" />
              )}
            </div>
          )}
        </div>
        <p aria-live="polite" className="sr-only">
          {item?.title}
        </p>
      </div>
      {question && (
        <QuestionDialog
          question={question}
          targets={targets}
          me={me}
          providers={allProviders}
          decide={queue.decide}
          onClose={() => setQuestion(null)}
        />
      )}
    </div>
  );
}
