import path from "node:path";
import { z } from "zod";
import type { Pattern, Provider, ReleaseNote } from "@/core/catalog/catalog";
import type { IssueRecord } from "@/core/catalog/record";
import { PATTERN_IDS, SEVERITIES } from "@/core/catalog/vocabulary";
import { bundledContentDir, filesUnder, readYamlFile } from "./content-files";
import { loadNotes, loadProviders } from "./load-providers";
import { loadRecords } from "./load-records";

export interface Content {
  providers: Provider[];
  patterns: Pattern[];
  records: IssueRecord[];
  notes: ReleaseNote[];
}

const text = z.string().min(1);

export const patternSchema = z.object({
  id: z.enum(PATTERN_IDS),
  title: text,
  severity: z.enum(SEVERITIES),
  looks: text,
  example: text,
  cause: text,
  workarounds: z.array(z.object({ summary: text, risk: text, snippet: text.nullable().default(null) })),
  providerFix: text,
});

export function loadPatterns(contentDir = bundledContentDir()): Pattern[] {
  const folder = path.join(contentDir, "patterns");
  return filesUnder(folder)
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => readYamlFile(folder, file, patternSchema))
    .sort((a, b) => PATTERN_IDS.indexOf(a.id) - PATTERN_IDS.indexOf(b.id));
}

/** Throws an error of one line at the first file that is not valid. */
export function loadContent(contentDir = bundledContentDir()): Content {
  const providers = loadProviders(contentDir);
  return {
    providers,
    patterns: loadPatterns(contentDir),
    records: loadRecords(providers, contentDir),
    notes: loadNotes(contentDir),
  };
}
