"use client";

import { createContext, type ReactNode, use } from "react";
import { placeLabel } from "@/core/catalog/place-name";
import { pathOf, placeOf, type Problem } from "@/core/catalog/problem";
import { ApiError } from "../api/call-api";
import { Notice } from "../ui/notice";
import { counted } from "@/core/text/wording";

/** Each field shows the problems at or under its own place. */
export const Problems = createContext<readonly Problem[]>([]);

export function fieldId(place: string): string {
  return `field-${place}`;
}

export function problemsOf(error: Error | null): Problem[] {
  const problems = error instanceof ApiError ? error.problem.problems : undefined;
  return Array.isArray(problems) ? (problems as Problem[]) : [];
}

export function useProblemsAt(place: string, within = true): ReactNode {
  const here = use(Problems).filter(
    (problem) =>
      problem.place === place ||
      (within && [".", "["].some((next) => problem.place.startsWith(place + next))),
  );
  if (here.length === 0) return undefined;
  return here.map((problem, index) => {
    const inner = problem.place.slice(place.length).replace(/^\.|^\[\d+\]$/, "");
    return (
      <span key={index} className="block first-letter:uppercase">
        {inner && `At ${inner}: `}
        {problem.message}
      </span>
    );
  });
}

/** For a place that is a group of fields, or no field at all. */
export function ProblemsAt({ place, within = false }: { place: string; within?: boolean }): ReactNode {
  const problems = useProblemsAt(place, within);
  return problems ? (
    <p id={fieldId(place)} tabIndex={-1} role="alert" className="text-xs font-medium text-danger">
      {problems}
    </p>
  ) : null;
}

function focusPlace(place: string): void {
  const path = pathOf(place);
  const field = path
    .map((_, cut) => document.getElementById(fieldId(placeOf(path.slice(0, path.length - cut)))))
    .find(Boolean);
  field?.closest("details")?.setAttribute("open", "");
  field?.scrollIntoView({ block: "center" });
  field?.focus({ preventScroll: true });
}

export function ProblemSummary({ problems }: { problems: readonly Problem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Notice tone="danger" role="alert" title={`${counted(problems.length, "problem")} to mend first`}>
      <ul className="max-h-15 sm:max-h-21 overflow-y-auto">
        {problems.map(({ place, message }, index) => (
          <li key={index}>
            <button
              type="button"
              className="min-h-6 text-left hover:underline"
              onClick={() => focusPlace(place)}
            >
              <span className="font-medium">{placeLabel(place)}</span> {message}
            </button>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** A failure that names no field. */
export function Failure({ error }: { error: Error | null }): ReactNode {
  return error ? (
    <Notice tone="danger" role="alert">
      {error.message}
    </Notice>
  ) : null;
}
