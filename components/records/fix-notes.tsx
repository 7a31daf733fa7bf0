import type { ReactNode } from "react";
import { fixNoteSentence, type FixNote } from "@/core/status/fix-notes";
import { InlineText } from "../ui/inline-text";
import { Notice } from "../ui/notice";

export function FixNotes({ notes }: { notes: readonly FixNote[] }): ReactNode {
  return notes.map((note) => (
    <Notice key={note.version} tone="neutral">
      <InlineText>{fixNoteSentence(note)}</InlineText>
    </Notice>
  ));
}
