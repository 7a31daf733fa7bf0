import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RecordEditor } from "@/components/editor/record-editor";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { maintainedProviders } from "@/server/editing/list-maintained";
import { recordPage, type RecordPageProps } from "./record-page";

export const metadata: Metadata = { title: "Edit a record" };

export default async function EditRecordPage(props: RecordPageProps): Promise<ReactNode> {
  const { published } = await props.searchParams;
  return recordPage(props, "Edit", async (saved, actor) => (
    <>
      {published && saved.revision === 1 && (
        <Notice tone="success" role="status" title="Published. Diagnoses use it from now on.">
          <span className="flex flex-wrap gap-x-4">
            <Link href={`/issues/${saved.record.id}`}>View the record</Link>
            {published === "item" && <Link href="/maintain">Back to the inbox</Link>}
          </span>
        </Notice>
      )}
      <RecordEditor
        key={saved.record.id}
        stored={saved}
        keptAs={`${actor.id} edit ${saved.record.id}`}
        providers={await maintainedProviders(actor)}
      />
    </>
  ));
}
