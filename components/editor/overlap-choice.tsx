import type { ReactNode } from "react";
import { placeLabel } from "@/core/catalog/place-name";
import type { Overlap } from "@/core/editing/combine";
import { canKeepBoth, type Choice } from "@/core/editing/combine-drafts";
import { valueText } from "./change-list";

interface OverlapChoiceProps {
  overlap: Overlap;
  choice: Choice | undefined;
  choose: (choice: Choice) => void;
}

function textOf(value: unknown): string {
  if (value === undefined) return "(removed)";
  return value === null || value === "" ? "(empty)" : valueText(value);
}

export function OverlapChoice({ overlap, choice, choose }: OverlapChoiceProps): ReactNode {
  const options: [Choice, string, string?][] = [
    ["ours", "Mine", textOf(overlap.ours)],
    ["theirs", "Theirs", textOf(overlap.theirs)],
  ];
  if (canKeepBoth(overlap)) options.push(["both", "Both, one after the other"]);
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium">{placeLabel(overlap.place)}</legend>
      {options.map(([option, label, text]) => (
        <label key={option} className="flex gap-2.5 rounded-md border p-2.5 has-checked:border-accent">
          <input
            type="radio"
            className="mt-0.5 size-4 shrink-0"
            name={overlap.place}
            checked={choice === option}
            onChange={() => choose(option)}
          />
          <span className="min-w-0">
            {label}
            {text && (
              <span className="block font-mono text-xs whitespace-pre-wrap wrap-anywhere">{text}</span>
            )}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
