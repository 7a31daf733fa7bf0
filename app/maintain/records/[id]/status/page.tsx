import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StatusForm } from "@/components/editor/status-form";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { requireProvider } from "@/server/catalog/get-providers";
import { recordPage, type RecordPageProps } from "../record-page";

export const metadata: Metadata = { title: "Update status" };

export default function StatusPage(props: RecordPageProps): Promise<ReactNode> {
  return recordPage(props, "Status", async (saved, actor) => {
    const { id, provider, duplicateOf } = saved.record;
    if (!duplicateOf)
      return (
        <StatusForm
          key={id}
          stored={saved}
          keptAs={`${actor.id} status ${id}`}
          provider={await requireProvider(provider)}
        />
      );
    return (
      <Notice>
        This record is a duplicate. Its status is that of{" "}
        <Link href={`/maintain/records/${duplicateOf}/status`}>{duplicateOf}</Link>.
      </Notice>
    );
  });
}
