"use client";

import { useQueryClient } from "@tanstack/react-query";
import { Inbox as InboxIcon, Keyboard, Plus, RefreshCw } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { BULK_LIMIT } from "@/core/inbox/vocabulary";
import { Button, ButtonLink } from "../ui/button";
import { EmptyState } from "../ui/empty-state";
import { Loading } from "../ui/loading";
import { Notice } from "../ui/notice";
import { PageHeader } from "../ui/page";
import { SINGLE_PRESSES } from "../ui/single-presses";
import { AddThreadDialog } from "./add-thread-dialog";
import { FILTER_NAMES, InboxFilters, type SetFilter } from "./inbox-filters";
import { KeyHint } from "./key-hint";
import { OutcomeBar } from "./outcome-bar";
import { INBOX_KEY } from "./queries";
import { ShortcutsDialog } from "./shortcuts-dialog";
import { TriagePanes } from "./triage-panes";
import { useQueue } from "./use-queue";
import { useShortcuts } from "./use-shortcuts";

interface InboxProps {
  me: string | null;
  /** Those that the person looks after. */
  providers: string[];
  allProviders: string[];
}

function changeAddress(changes: Record<string, string | null>): void {
  const url = new URL(window.location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href !== window.location.href) window.history.replaceState(null, "", url);
}

export function Inbox({ me, providers, allProviders }: InboxProps): ReactNode {
  const client = useQueryClient();
  const address = useSearchParams();
  const filters = new URLSearchParams(
    [...address].filter(([name]) => FILTER_NAMES.some((filter) => filter === name)),
  );
  const queue = useQueue(filters.toString(), address.get("item"));
  const [dialog, setDialog] = useState<"add" | "shortcuts" | null>(null);
  const { list, items, picked, currentId } = queue;

  // The address follows the item and never leads it: it changes a moment after the key that moved on.
  useEffect(() => changeAddress({ item: picked ? currentId : null }), [picked, currentId]);
  useShortcuts({ n: () => setDialog("add"), "?": () => setDialog("shortcuts") });

  const setFilter: SetFilter = (name, value) => {
    queue.pick(null);
    changeAddress({ cursor: null, [name]: value });
  };

  function showAdded(id: string): void {
    setDialog(null);
    queue.pick(id);
    void client.invalidateQueries({ queryKey: [INBOX_KEY] });
  }

  const cursor = Number(filters.get("cursor"));
  const pager = (cursor > 0 || list.data?.next) && (
    <div className="flex shrink-0 justify-between border-t p-2">
      <Button
        size="sm"
        disabled={cursor === 0}
        onClick={() => setFilter("cursor", String(Math.max(0, cursor - BULK_LIMIT)))}
      >
        Previous
      </Button>
      <Button
        size="sm"
        disabled={!list.data?.next}
        onClick={() => setFilter("cursor", list.data?.next ?? "")}
      >
        Next
      </Button>
    </div>
  );

  return (
    <div className="space-y-3 lg:-mt-3" {...SINGLE_PRESSES}>
      <PageHeader
        title="Inbox"
        actions={
          <>
            <Button
              variant="ghost"
              className="max-lg:hidden"
              aria-keyshortcuts="?"
              onClick={() => setDialog("shortcuts")}
            >
              <Keyboard />
              Shortcuts
              <KeyHint>?</KeyHint>
            </Button>
            <ButtonLink href="/maintain/sources">
              <RefreshCw />
              Poll or sync
            </ButtonLink>
            <Button aria-keyshortcuts="n" onClick={() => setDialog("add")}>
              <Plus />
              Add a thread
              <KeyHint>n</KeyHint>
            </Button>
          </>
        }
      />
      <div className={picked ? "max-lg:hidden" : undefined}>
        <InboxFilters filters={filters} set={setFilter} counts={list.data?.counts} providers={providers} />
      </div>
      {list.error && (
        <Notice tone="danger" role="alert">
          {list.error.message}
        </Notice>
      )}
      {list.isPending && <Loading label="Loading the inbox" rows={6} />}
      {list.data && (items.length > 0 || picked) && (
        <TriagePanes
          queue={queue}
          me={me}
          showProvider={providers.length > 1}
          allProviders={allProviders}
          pager={pager}
        />
      )}
      {list.data && items.length === 0 && !picked && (
        <EmptyState title={filters.size > 0 ? "Nothing here" : "Nothing is waiting"} icon={<InboxIcon />}>
          {filters.size > 0
            ? "No item is in this state under these filters."
            : "Visitors' reports, threads from watched repositories and proposals from a sync arrive here."}
        </EmptyState>
      )}
      <OutcomeBar decisions={queue.decisions} />
      {dialog === "add" && (
        <AddThreadDialog providers={providers} onAdded={showAdded} onClose={() => setDialog(null)} />
      )}
      {dialog === "shortcuts" && <ShortcutsDialog onClose={() => setDialog(null)} />}
    </div>
  );
}
