import { MESSAGE_LABELS, SECRET_LABELS } from "./safe-words";

/** A value may still be an argument's name, which Terraform quotes too. A secret is never one. */
const VALUE = 1;
export const SECRET = 2;

const QUOTATIONS = [/"(?:[^"\\]|\\.)*"/g, /\\"[^"]*\\"/g, /(?<!\w)'[^']*'(?!\w)/g, /`[^`]*`/g, /“[^”]*”/g];
const LABEL_BEFORE = /(\w+)\\?["']? ?[:=] ?$/;
const LABELLED = /(?<!\w)(\w+)(=| = |: (?!was |planned ))(?=([^\s"']+))/g;
const LONGEST_LABEL = 40;

function isSecretLabel(label: string): boolean {
  return SECRET_LABELS.has(label.slice(label.lastIndexOf("_") + 1));
}

/**
 * For each character of a message, whether it is in someone's value: what is quoted, or follows `label=`.
 * That goes even if it is made of a message's words.
 */
export function valuesIn(text: string): Uint8Array {
  const values = new Uint8Array(text.length);
  for (const { 0: quoted, index } of QUOTATIONS.flatMap((pattern) => [...text.matchAll(pattern)])) {
    const before = text.slice(Math.max(0, index - LONGEST_LABEL), index);
    const label = LABEL_BEFORE.exec(before)?.[1]?.toLowerCase() ?? "";
    const isJsonKey = /[{,] ?$/.test(before) && text[index + quoted.length] === ":";
    if (!isJsonKey && !MESSAGE_LABELS.has(label))
      values.fill(isSecretLabel(label) ? SECRET : VALUE, index, index + quoted.length);
  }
  for (const { 0: start, 1: written = "", 2: sign, 3: value = "", index } of text.matchAll(LABELLED)) {
    const [label, from] = [written.toLowerCase(), index + start.length];
    if (isSecretLabel(label)) values.fill(sign === ": " ? VALUE : SECRET, from, from + value.length);
    else if (sign === "=" && !MESSAGE_LABELS.has(label)) values.fill(VALUE, from, from + value.length);
  }
  return values;
}
