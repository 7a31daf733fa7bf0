import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { classNames } from "../ui/class-names";
import { Input } from "../ui/field";

export interface Choice {
  id: string;
  label: ReactNode;
  choose(): void;
}

interface ChooserProps {
  label: string;
  text: string;
  onText(text: string): void;
  choices: Choice[];
  /** Shown where there are no choices. */
  empty: string;
}

/** Type to narrow, arrows to move, Enter to choose. */
export function Chooser({ label, text, onText, choices, empty }: ChooserProps): ReactNode {
  const id = useId();
  const [place, setPlace] = useState(0);
  const active = Math.min(place, choices.length - 1);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter") choices[active]?.choose();
    else if (event.key === "ArrowDown") setPlace(Math.min(active + 1, choices.length - 1));
    else if (event.key === "ArrowUp") setPlace(Math.max(active - 1, 0));
    else return;
    event.preventDefault();
  }

  return (
    <div className="space-y-2">
      <Input
        role="combobox"
        aria-label={label}
        aria-expanded={choices.length > 0}
        aria-controls={id}
        aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
        placeholder={label}
        autoComplete="off"
        value={text}
        onChange={(event) => {
          onText(event.target.value);
          setPlace(0);
        }}
        onKeyDown={onKeyDown}
      />
      <ul id={id} role="listbox" aria-label="Choices" hidden={choices.length === 0} className="space-y-0.5">
        {choices.map((choice, index) => (
          <li
            key={choice.id}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={choice.choose}
            className={classNames(
              "cursor-pointer rounded-md border-l-2 px-3 py-2",
              index === active ? "border-accent bg-accent-soft" : "border-transparent hover:bg-sunken",
            )}
          >
            {choice.label}
          </li>
        ))}
      </ul>
      {choices.length === 0 && (
        <p role="status" className="px-3 py-2 text-muted">
          {empty}
        </p>
      )}
    </div>
  );
}
