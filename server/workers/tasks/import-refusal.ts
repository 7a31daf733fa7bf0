import { describeProblem, type FileProblem } from "@/core/catalog/problem";
import { AppError } from "../../http/app-error";

export const MAX_SHOWN = 50;

export function importRefusal(problems: FileProblem[], advice?: string): AppError {
  const shown = problems.slice(0, MAX_SHOWN);
  const rest = problems.length > MAX_SHOWN ? [`And ${problems.length - MAX_SHOWN} more problems.`] : [];
  const heading = advice ? `Nothing was imported. ${advice}` : "Nothing was imported.";
  const lines = [heading, ...shown.map((problem) => describeProblem(problem)), ...rest];
  return new AppError(422, lines.join("\n"), { members: { problems: shown } });
}
