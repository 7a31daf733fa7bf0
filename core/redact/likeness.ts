import { DIFFERENCES } from "../catalog/signature";
import type { Spellings } from "../match/quirks";
import { respelling } from "../match/respelling";
import { differsOnlyIn } from "../match/value-test";
import { attribute } from "../read/attribute";

export type Pair = [before: string, after: string];

/** All that matching can tell of how two values differ, as a list of traits. Empty for unrelated texts. */
export function likenessOf([before, after]: Pair, spellings: Spellings): string[] {
  if (before === after) return ["equal"];
  const node = attribute(null, "value", "change", before, after, 0);
  // That 10 is the start of 100 means nothing.
  const areNumbers = !Number.isNaN(Number(before) + Number(after));
  const differences = DIFFERENCES.filter(
    (difference) => !(areNumbers && /fix$/.test(difference)) && differsOnlyIn(difference, node),
  );
  const spelling = respelling(before, after, spellings);
  const isPadded = before.trim() === after.trim();
  // From 15.12 to 15.4, a number rises and a version falls.
  const isDowngrade = areNumbers && after.localeCompare(before, "en", { numeric: true }) < 0;
  return [...differences, spelling, isPadded && "padding", isDowngrade && "downgrade"].flatMap(
    (trait) => trait || [],
  );
}

/** How many traits only one of the two has. */
export function distance(a: readonly string[], b: readonly string[]): number {
  return a.filter((trait) => !b.includes(trait)).length + b.filter((trait) => !a.includes(trait)).length;
}

/** What two values start with, what each has in between, and what they end with. */
export function splitAtDifference([before, after]: Pair): [start: string, middles: Pair, end: string] {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start += 1;
  while (start + end < most && before.at(-end - 1) === after.at(-end - 1)) end += 1;
  const middle = (text: string): string => text.slice(start, text.length - end);
  return [before.slice(0, start), [middle(before), middle(after)], before.slice(before.length - end)];
}

/**
 * Made-up pairs, one for each way in which two values can be the same. They stand in where replacing each word
 * loses the likeness, as between `60s` and `1m`. `word` and `number` set one use apart from the next.
 */
export function specimens(word: string, number: number): Pair[] {
  const [upper, hex] = [word.toUpperCase(), String(number).padStart(12, "0")];
  const year = String(2000 + (number % 1000));
  const pairs: Pair[] = [
    [`more-${word}`, word],
    [`${word}-more`, word],
    [upper, word],
    [`${word}\n`, word],
    [`${word} ${word}`, `${word}  ${word}`],
    [`${upper} ${word}`, `${word}  ${word}`],
    [`${word}.`, word],
    [`${upper}.`, word],
    [`"${word}"`, word],
    [`\\052.${word}`, `*.${word}`],
    [`${upper}_${upper}`, `${word}-${word}`],
    [`ssh-rsa ${word} comment`, `ssh-rsa ${word}`],
    [`${number}.0`, `${number}`],
    [`${number}.12`, `${number}.4`],
    [`${number}.1.1`, `${number}.1`],
    [`${number * 60}s`, `${number}m`],
    [`${number}s`, `${number}`],
    [`${year}-01-01T00:00:00Z`, `${year}-01-01T00:00:00+00:00`],
    [`${year}-01-01T00:00:00Z`, `${year}-01-01`],
    [`192.0.2.${number % 256}/32`, `192.0.2.${number % 256}`],
    [`2001:db8:0:0::${number}`, `2001:db8::${number}`],
    [`00000000-0000-0000-0000-${hex}`, `00000000000000000000${hex}`],
    [`projects/example/${word}`, word],
    [`items/${word}`, word],
    [`projects/${number}/${word}`, `projects/example/${word}`],
    [`items/${number}/${word}`, `items/example/${word}`],
    [`{"a":"${word}","b":1}`, `{"b":1,"a":"${word}"}`],
    [`{"a": "${word}"}`, `{"a":"${word}"}`],
    [`${word},other`, `other,${word}`],
  ];
  return pairs.flatMap(([before, after]): Pair[] => [
    [before, after],
    [after, before],
  ]);
}
