import type { ReactNode } from "react";
import { stringify } from "yaml";
import type { Item } from "@/core/inbox/item";
import { isUndecided } from "@/core/inbox/vocabulary";
import { CodeBlock } from "../ui/code-block";
import { InlineText } from "../ui/inline-text";
import { Link } from "../ui/link";
import { Markdown } from "../ui/markdown";
import { Notice } from "../ui/notice";
import { DetailSection } from "./detail-section";
import { ThreadText } from "./thread-text";

function Effects({ item }: { item: Item }): ReactNode {
  if (item.obstacle) {
    return (
      <Notice tone="warning" title="It cannot be accepted as it stands">
        The reason: {item.obstacle}.{" "}
        <Link href={`/maintain/records/${item.record?.id}/status`}>Update the status by hand</Link>, and then
        accept or dismiss this item.
      </Notice>
    );
  }
  return (
    <DetailSection title="Accepting it">
      <ul className="list-disc space-y-1 pl-5">
        {item.effects.map((effect) => (
          <li key={effect}>{effect}</li>
        ))}
        {item.effects.length === 0 && <li>Changes nothing: the record already says so.</li>}
      </ul>
    </DetailSection>
  );
}

/** An item that would change one record: a visitor's word, a proposal or a conflict. */
export function ChangeDetail({ item }: { item: Item }): ReactNode {
  const { workaround, conflict, proposal } = item.details;
  return (
    <>
      {workaround && (
        <DetailSection title="The workaround">
          <InlineText>{workaround}</InlineText>
        </DetailSection>
      )}
      {item.body && (
        <DetailSection title={proposal || conflict ? "Why" : "Their note"}>
          {proposal || conflict ? <Markdown>{item.body}</Markdown> : <ThreadText>{item.body}</ThreadText>}
        </DetailSection>
      )}
      {conflict ? (
        <DetailSection title="Both this portal and the bundled catalog changed this part">
          <div className="grid gap-3 xl:grid-cols-2">
            <CodeBlock title="Ours" code={stringify(conflict.local, { lineWidth: 0 })} wrap />
            <CodeBlock title="Bundled" code={stringify(conflict.bundled, { lineWidth: 0 })} wrap />
          </div>
        </DetailSection>
      ) : (
        isUndecided(item.state) && <Effects item={item} />
      )}
    </>
  );
}
