import { Flame } from "lucide-react";
import type { ReactNode } from "react";
import type { Finding } from "@/core/report/report";
import { Badge } from "../ui/badge";
import { CodeBlock } from "../ui/code-block";
import { Markdown } from "../ui/markdown";

export function FindingWorkarounds({ workarounds }: Pick<Finding, "workarounds">): ReactNode {
  if (workarounds.length === 0) return <p className="text-muted">No workaround is known for your version.</p>;
  return (
    <ol className="list-decimal space-y-3 pl-5 marker:text-muted">
      {workarounds.map(({ summary, risk, snippet, destructive }, index) => (
        <li key={index} className="space-y-1.5">
          <Markdown>{summary}</Markdown>
          {destructive && (
            <Badge tone="danger">
              <Flame />
              Destroys or replaces a resource
            </Badge>
          )}
          {snippet && <CodeBlock code={snippet} />}
          <Markdown className="text-muted">{`**Risk:** ${risk}`}</Markdown>
        </li>
      ))}
    </ol>
  );
}
