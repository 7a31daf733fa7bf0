import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HistoryList } from "@/components/editor/history-list";
import { recordHistory } from "@/server/editing/record-history";
import { historyQuery } from "@/server/editing/requests";
import { recordPage, type RecordPageProps } from "../record-page";

export const metadata: Metadata = { title: "History of a record" };

export default async function HistoryPage(props: RecordPageProps): Promise<ReactNode> {
  const before = historyQuery.safeParse(await props.searchParams).data?.before;
  return recordPage(props, "History", async ({ record: { id } }, actor) => (
    <HistoryList id={id} history={await recordHistory(actor, id, before)} />
  ));
}
