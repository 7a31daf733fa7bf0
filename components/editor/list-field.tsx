"use client";

import { ArrowUp, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import type { Binding } from "./binding";
import { ProblemsAt } from "./problems";

interface ListFieldProps<T> extends Binding<T[]> {
  /** What one item is called, such as "workaround". */
  noun: string;
  blank: T;
  children: (item: Binding<T>, index: number) => ReactNode;
}

export function ListField<T>({
  place,
  value,
  onChange,
  noun,
  blank,
  children,
}: ListFieldProps<T>): ReactNode {
  return (
    <div className="space-y-3">
      {value.map((item, index) => {
        const name = `${noun} ${index + 1}`;
        const itemPlace = `${place}[${index}]`;
        const rest = value.toSpliced(index, 1);
        return (
          <div key={index} role="group" aria-label={name} className="card space-y-3 p-3 pt-2 sm:p-4 sm:pt-2">
            <div className="flex items-center">
              <h3 className="flex-1 text-xs font-semibold text-muted first-letter:uppercase">{name}</h3>
              {index > 0 && (
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label={`Move ${name} up`}
                  onClick={() => onChange(rest.toSpliced(index - 1, 0, item))}
                >
                  <ArrowUp />
                </Button>
              )}
              <Button
                variant="ghost"
                size="icon"
                aria-label={`Remove ${name}`}
                onClick={() => onChange(rest)}
              >
                <X />
              </Button>
            </div>
            {children(
              { place: itemPlace, value: item, onChange: (next) => onChange(value.with(index, next)) },
              index,
            )}
            {typeof item === "object" && <ProblemsAt place={itemPlace} />}
          </div>
        );
      })}
      <ProblemsAt place={place} />
      <Button size="sm" onClick={() => onChange([...value, blank])}>
        <Plus />
        Add {noun}
      </Button>
    </div>
  );
}
