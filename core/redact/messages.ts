import { occursIn } from "../catalog/wildcard";
import { ADDRESS, parseAddress } from "../read/address";
import { keptOfAddress } from "./addresses";
import { keepPhrase, lowerCased } from "./kept";
import { LETTER, type Kept } from "./placeholders";
import { SECRET, valuesIn } from "./message-values";
import { isSafeWording } from "./safe-words";
import type { Vocabulary } from "./vocabulary";

/** Words that are joined into one name, such as a host's, stay or go together. */
const TOKEN = new RegExp(String.raw`${LETTER}+(?:(?:[-_.@]+|'(?=(?:[st]|re)\b))${LETTER}+)*`, "g");
const STATUS =
  /(?<=(?:status|code|error|http|response|returned|got)\W{0,4})[1-5]\d\d(?![\w.-])|(?<![\w.-])[45]\d\d(?= \(?[A-Z])/gi;
/** An index, or the start of a pointer, by which a trace is known. */
const NOTATION = /\[\d{1,2}\]|(?<=[a-z]\.)\d(?=\.[a-z])|(?:(?<=[({])| \+)0x/g;
const VERSION = /(?<![\d.])v?(\d+\.\d+\.\d+)(?!\.?\d)/g;
const ADDRESSES = new RegExp(String.raw`(?<![\w./-])${ADDRESS}`, "g");
const REFERENCE = /^(?:var|local|module|data|each)\./;
const LONE_SIGN = /^[!#$%&+?^~]{1,2}$/;
const HEADING = /^(?:Error|Warning|panic):/;

function keepTokens(kept: Kept, text: string, vocabulary: Vocabulary, own: ReadonlySet<string>): void {
  const values = valuesIn(text);
  const isName = (step: string): boolean => vocabulary.names.has(step);
  for (const { 0: found, index } of text.matchAll(TOKEN)) {
    if (values[index] === SECRET) continue;
    const token = found.replace(/(?<=\w)[?!]$/, "");
    const steps = token.split(".");
    const isWording = (words: string): boolean => !values[index] && isSafeWording(words, vocabulary.words);
    if (text[index - 1] === "." || REFERENCE.test(token)) {
      // A path, such as `.tags.owner`. Only its first step cannot be a map's key.
      let at = index;
      for (const step of steps) {
        if (isName(step) || (at === index && isWording(step))) kept.fill(1, at, at + step.length);
        at += step.length + 1;
      }
    } else if (!own.has(token)) {
      const isSafe = token.split(/\.(?:\d\.)?/).every(isName) || isWording(token);
      if (isSafe || (!values[index] && LONE_SIGN.test(token))) kept.fill(1, index, index + found.length);
    }
  }
}

/** The phrases of each signature that the message meets. They tell no more than its diagnosis does. */
function phrasesMet(text: string, { asked }: Vocabulary): Set<string> {
  const lower = text.toLowerCase();
  const tidy = (phrase: string): string => phrase.toLowerCase().replace(/\s+/g, " ");
  const met = asked.errors.filter(({ says }) => says.every((phrase) => occursIn(tidy(phrase), lower)));
  return new Set(met.flatMap(({ says, without }) => [...says, ...without].map(tidy)));
}

/** The parts of a message that are known to be safe. `own`: the paste's values, which go even if they are such words. */
export function keptOfMessage(text: string, vocabulary: Vocabulary, own: ReadonlySet<string>): Kept {
  const kept = new Uint8Array(text.length);
  keepTokens(kept, text, vocabulary, own);
  for (const { 0: address, index } of text.matchAll(ADDRESSES)) {
    if (vocabulary.types.has(parseAddress(address)?.type ?? ""))
      kept.set(keptOfAddress(address, vocabulary), index);
  }
  const versions = [...text.matchAll(VERSION)].filter(([, version = ""]) => vocabulary.versions.has(version));
  for (const { 0: found, index } of [...text.matchAll(STATUS), ...text.matchAll(NOTATION), ...versions])
    kept.fill(1, index, index + found.length);
  const lower = lowerCased(text);
  for (const phrase of [...vocabulary.phrases, ...phrasesMet(text, vocabulary)])
    if (occursIn(phrase.toLowerCase(), lower)) keepPhrase(kept, text, phrase);
  return kept.fill(1, 0, HEADING.exec(text)?.[0].length ?? 0);
}
