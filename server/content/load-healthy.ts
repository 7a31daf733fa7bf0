import path from "node:path";
import type { Input } from "@/core/read/observations";
import { bundledContentDir, filesUnder, readText } from "./content-files";

/** Plans of intended changes, on which no signature may raise an alarm. */
export function loadHealthyPlans(contentDir = bundledContentDir()): Input[] {
  const folder = path.join(contentDir, "healthy");
  return filesUnder(folder).map((name) => ({ name, content: readText(path.join(folder, name)) }));
}
