import type { ReactNode } from "react";
import { Dialog } from "../ui/dialog";
import { Checkbox } from "../ui/field";
import { shortcutsAreOn, turnShortcuts } from "./use-shortcuts";

const SHORTCUTS = [
  ["j k", "Next, previous"],
  ["J K", "Scroll the item down, up"],
  ["x", "Select, for a decision in bulk"],
  ["*", "Select all, or none"],
  ["/", "Search"],
  ["n", "Add a thread"],
  ["o", "Open the thread upstream"],
  ["c", "Copy this item's reply"],
  ["r", "Copy the reply to the last decision"],
  ["u", "Undo the last action"],
  ["a", "Accept"],
  ["1–5", "Merge into that likely duplicate"],
  ["m", "Merge into any record"],
  ["b", "Not a bug, with a reason"],
  ["i", "Needs information"],
  ["d", "Dismiss"],
  ["s", "Assign"],
  ["v", "Move to another provider"],
  ["e", "Reopen"],
];

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog open onOpenChange={onClose} title="Keyboard shortcuts">
      <dl className="mb-4 gap-x-8 sm:columns-2">
        {SHORTCUTS.map(([keys, meaning]) => (
          <div key={keys} className="flex gap-3 py-1">
            <dt className="w-10 shrink-0">
              <kbd className="inline-code">{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <Checkbox
        label="Use these shortcuts"
        defaultChecked={shortcutsAreOn()}
        onChange={(event) => turnShortcuts(event.target.checked)}
      />
    </Dialog>
  );
}
