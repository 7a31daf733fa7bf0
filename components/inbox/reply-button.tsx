import { type ReactNode, useRef } from "react";
import { CopyButton } from "../ui/copy-button";
import { KeyHint } from "./key-hint";
import { useShortcuts } from "./use-shortcuts";

export function ReplyButton({ reply, shortcut }: { reply: string; shortcut: string }): ReactNode {
  const holder = useRef<HTMLSpanElement>(null);
  // The key presses the button, which then says that it has copied.
  useShortcuts({ [shortcut]: () => holder.current?.querySelector("button")?.click() });
  return (
    <span ref={holder} className="flex items-center">
      <CopyButton text={reply} label="Copy reply" />
      <KeyHint>{shortcut}</KeyHint>
    </span>
  );
}
