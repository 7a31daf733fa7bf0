import { draftBugReport } from "@/core/report/draft";
import { cutCatalog, memorySource } from "@/server/bundle/cut-parts";
import { bundledCatalog, diagnosePaste } from "./bundled-catalog";
import { read } from "./plan-fixtures";

export const bundledSource = memorySource(cutCatalog(bundledCatalog));

export function draftOf(paste: string, source = bundledSource) {
  return draftBugReport(read(paste), diagnosePaste(paste), source);
}
