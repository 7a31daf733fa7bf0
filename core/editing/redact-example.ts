import type { CatalogSource } from "../parts/source";
import { Collector } from "../read/collector";
import { InputError } from "../read/input-error";
import { readInputs } from "../read/read";
import { excerptOf, typesOf } from "../redact/excerpt";
import { loadVocabulary } from "../redact/load-vocabulary";
import { redacting } from "../redact/redactor";
import { writePaste } from "../redact/write-paste";

/** A paste as an example may store it, redacted as a draft bug report is. Throws `InputError`. */
export async function redactExample(paste: string, source: CatalogSource): Promise<string> {
  const seen = readInputs([{ name: "paste", content: paste }]);
  const excerpt = excerptOf(seen);
  const sections = writePaste(excerpt, await loadVocabulary(source, seen, typesOf(excerpt)));
  if (sections.length === 0) {
    throw new InputError("empty", "The paste shows no change, error, configuration or state.");
  }
  return sections.map(({ text }) => `${text}\n`).join("\n");
}

/** Text that no reader knows, redacted as a message is. */
export async function redactText(text: string, source: CatalogSource): Promise<string> {
  const vocabulary = await loadVocabulary(source, new Collector().finish(), []);
  return redacting(vocabulary, (redactor) => redactor.message(text).join(""));
}
