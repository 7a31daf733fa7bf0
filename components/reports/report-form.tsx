import type { ReactNode } from "react";
import { withDisputed } from "@/core/report/disputed-finding";
import type { BugReportDraft } from "@/core/report/draft";
import { callApi } from "../api/call-api";
import { Field, Input, Select, Textarea } from "../ui/field";
import { RequestForm } from "../ui/request-form";

/** What the visitor has changed of a draft. An empty `provider` or `disputed` is a choice of none. */
export interface ReportEdits {
  text?: string;
  provider?: string;
  version?: string;
  disputed?: string;
}

interface ReportFormProps {
  draft: BugReportDraft;
  edits: ReportEdits;
  onEdit: (change: ReportEdits) => void;
  onSent: () => void;
}

export function ReportForm({ draft, edits, onEdit, onSent }: ReportFormProps): ReactNode {
  const disputed = edits.disputed ?? draft.disputed ?? "";
  const text = edits.text ?? withDisputed(draft.text, disputed || null);
  const installedAs = edits.provider ?? draft.provider?.installedAs ?? "";
  const provider = draft.providers.find((each) => each.installedAs === installedAs);
  const version = edits.version ?? provider?.version ?? "";

  function dispute(label: string): void {
    const blamed = draft.findings.find((finding) => finding.label === label)?.provider;
    onEdit({
      disputed: label,
      text: edits.text && withDisputed(edits.text, label || null),
      ...(blamed && blamed !== installedAs && { provider: blamed, version: undefined }),
    });
  }

  return (
    <RequestForm
      action="Send report"
      send={() =>
        callApi("POST /api/v1/reports", {
          body: { kind: "report", provider: provider?.source ?? null, text, version: version || undefined },
        })
      }
      onDone={onSent}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Provider" hint="The report is filed under it.">
          <Select
            value={provider ? installedAs : ""}
            onChange={({ target }) => onEdit({ provider: target.value, version: undefined })}
          >
            {draft.providers.map((each) => (
              <option key={each.installedAs}>{each.installedAs}</option>
            ))}
            <option value="">Not sure</option>
          </Select>
        </Field>
        <Field label="Provider version (optional)" hint="The installed one.">
          <Input
            value={version}
            onChange={({ target }) => onEdit({ version: target.value })}
            autoComplete="off"
            className="font-mono"
          />
        </Field>
      </div>
      {draft.findings.length > 0 && (
        <Field label="Which finding is wrong?">
          <Select value={disputed} onChange={({ target }) => dispute(target.value)}>
            <option value="">None: this is a new bug</option>
            {draft.findings.map(({ label, title }) => (
              <option key={label} value={label}>
                {title.replaceAll("`", "")}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <Field
        label="Report"
        hint="Names and values have been replaced. Read it, and take out anything else that is private."
      >
        {/* As tall as its text, so that no line is out of sight on the way to the button. */}
        <Textarea
          value={text}
          onChange={({ target }) => onEdit({ text: target.value })}
          required
          rows={text.split("\n").length + 1}
          spellCheck={false}
          className="field-sizing-content min-h-32 font-mono sm:text-code"
        />
      </Field>
    </RequestForm>
  );
}
