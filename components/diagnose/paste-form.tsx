"use client";

import { FileText, Lock, Paperclip, X } from "lucide-react";
import { type ClipboardEvent, type DragEvent, type ReactNode, useState } from "react";
import { Button, buttonClass } from "../ui/button";
import { classNames } from "../ui/class-names";

export interface Example {
  label: string;
  text: string;
}

interface PasteFormProps {
  examples: Example[];
  /** An answer stands below, so the box makes room for it. */
  compact: boolean;
  onDiagnose(files: File[]): void;
  onClear(): void;
}

/** A text box freezes the page on more than this, so a longer paste is attached instead. */
const MAX_BOX_LENGTH = 200_000;

export function PasteForm({ examples, compact, onDiagnose, onClear }: PasteFormProps): ReactNode {
  const [text, setText] = useState("");
  const [files, setFiles] = useState<File[]>([]);
  const [dragging, setDragging] = useState(false);

  function submit(nextText = text, nextFiles = files): void {
    setText(nextText);
    setFiles(nextFiles);
    onDiagnose(
      nextText.trim() === "" && nextFiles.length > 0
        ? nextFiles
        : [new File([nextText], "paste"), ...nextFiles],
    );
  }

  function attach(added: Iterable<File>): void {
    submit(text, [...files, ...added]);
  }

  function reset(nextText: string, nextFiles: File[]): void {
    if (nextText.trim() !== "" || nextFiles.length > 0) return submit(nextText, nextFiles);
    setText("");
    setFiles([]);
    onClear();
  }

  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { clipboardData, currentTarget: box } = event;
    const pasted = clipboardData.getData("text");
    const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
    if (pasted === "" ? clipboardData.files.length === 0 : !replacesAll && pasted.length <= MAX_BOX_LENGTH)
      return;
    event.preventDefault();
    if (pasted === "") attach(clipboardData.files);
    else if (pasted.length <= MAX_BOX_LENGTH) submit(pasted);
    else submit(replacesAll ? "" : text, [...files, new File([pasted], "long paste")]);
  }

  function drag(event: DragEvent, over: boolean): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDragging(over);
    if (event.type === "drop") attach(event.dataTransfer.files);
  }

  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
      onDragOver={(event) => drag(event, true)}
      onDragLeave={(event) => drag(event, false)}
      onDrop={(event) => drag(event, false)}
    >
      <div
        className={classNames(
          "rounded-xl border bg-surface shadow-sm has-[textarea:focus]:outline-2 has-[textarea:focus]:outline-accent",
          dragging ? "border-dashed border-accent bg-accent-soft" : "border-line-strong",
        )}
      >
        {/* The box has no name, so that no way of submitting the form can send it. */}
        <textarea
          aria-label="Paste"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onPaste={paste}
          onKeyDown={(event) => event.key === "Enter" && (event.metaKey || event.ctrlKey) && submit()}
          rows={compact ? 3 : 11}
          wrap="off"
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="off"
          placeholder={
            "Paste a plan, an error, state or configuration, or drop files here.\nAdd your lock file or terraform version for a sharper answer."
          }
          className="block w-full resize-y rounded-t-xl bg-transparent p-4 font-mono text-base outline-none placeholder:font-sans placeholder:whitespace-pre-wrap sm:text-code sm:placeholder:text-sm"
        />
        <div className="flex flex-wrap items-center gap-2 border-t p-2">
          <label
            className={buttonClass({
              variant: "ghost",
              className: "has-focus-visible:outline-2 has-focus-visible:outline-accent",
            })}
          >
            <Paperclip />
            Choose files
            <input
              type="file"
              multiple
              className="sr-only"
              onChange={({ target }) => {
                attach(target.files ?? []);
                target.value = "";
              }}
            />
          </label>
          {files.map((file, index) => (
            <span
              key={index}
              className="flex max-w-full items-center gap-1.5 rounded-md bg-sunken pl-2 text-xs"
            >
              <FileText className="size-3.5 shrink-0" />
              <span className="truncate">{file.name}</span>
              <Button
                variant="ghost"
                size="sm"
                aria-label={`Remove ${file.name}`}
                onClick={() => reset(text, files.toSpliced(index, 1))}
              >
                <X />
              </Button>
            </span>
          ))}
          <span className="ml-auto flex gap-2">
            {(text !== "" || files.length > 0) && (
              <Button variant="ghost" onClick={() => reset("", [])}>
                Clear
              </Button>
            )}
            <Button type="submit" variant="primary" title="Ctrl+Enter">
              Diagnose
            </Button>
          </span>
        </div>
      </div>
      {!compact && (
        <>
          <p className="flex items-start gap-1.5 text-xs text-muted">
            <Lock className="mt-px size-3.5 shrink-0" />
            Your paste is read in this browser and never leaves it. Only provider names and resource types are
            looked up.
          </p>
          <div role="group" aria-label="Examples" className="flex flex-wrap items-center gap-2 pt-2">
            <span className="text-muted">Try an example:</span>
            {examples.map(({ label, text: example }) => (
              <Button key={label} size="sm" onClick={() => submit(example, [])}>
                {label}
              </Button>
            ))}
          </div>
        </>
      )}
    </form>
  );
}
