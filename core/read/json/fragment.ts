import { MAX_DEPTH, maxParts, tooDeep, tooDense } from "../limits";
import { LONG_NUMBER } from "./parse";
import type { JsonObject } from "./values";

export interface Fragment {
  /** What stands at the top: whole values, and objects made of members whose braces are lost. */
  values: unknown[];
  /** Objects and arrays that lack an end or have lines left out. Never empty. */
  cut: Set<unknown>;
}

const LITERAL = /-?\d[\d.eE+-]*|true|false|null|\.\.\.|…/y;
const COLON = /[ \t]*:/y;

function literalOf(token: string): unknown {
  if (token === "null") return null;
  if (token === "true" || token === "false") return token === "true";
  return /^-?\d{17}/.test(token) ? LONG_NUMBER + token : Number(token);
}

function stringOf(quoted: string): string {
  if (!quoted.includes("\\")) return quoted.slice(1, -1);
  try {
    return JSON.parse(quoted) as string;
  } catch {
    return quoted.slice(1, -1);
  }
}

/** Reads as much as it can of JSON that is cut anywhere, shortened with dots, or short of commas. */
export function parseFragment(text: string): Fragment {
  const values: unknown[] = [];
  const cut = new Set<unknown>([values]);
  const open: (JsonObject | unknown[])[] = [];
  let orphans: JsonObject | null = null;
  let key: string | null = null;
  let parts = 0;

  function put(value: unknown): void {
    let owner = open.at(-1);
    if (!owner && key !== null) {
      if (!orphans || key in orphans) cut.add(values[values.push((orphans = Object.create(null))) - 1]);
      owner = orphans ?? undefined;
    }
    if (Array.isArray(owner)) owner.push(key === null ? value : { [key]: value });
    else if (owner && key !== null) owner[key] = value;
    else if (!owner) values.push(value);
    key = null;
  }

  for (let at = 0; at < text.length; at += 1) {
    const char = text.charAt(at);
    if (char === '"') {
      const from = at;
      for (at += 1; at < text.length && text[at] !== '"' && text[at] !== "\n"; at += 1)
        if (text[at] === "\\") at += 1;
      COLON.lastIndex = at + 1;
      if (text[at] !== '"') key = null;
      else if (COLON.test(text)) key = stringOf(text.slice(from, at + 1));
      else put(stringOf(text.slice(from, at + 1)));
    } else if (char === "{" || char === "[") {
      const container = char === "{" ? (Object.create(null) as JsonObject) : [];
      put(container);
      if (open.push(container) > MAX_DEPTH) throw tooDeep();
      if ((parts += 1) > maxParts(text.length)) throw tooDense("JSON objects and arrays");
    } else if (char === "}" || char === "]") {
      if (open.pop() === undefined && char === "}" && orphans && !("attributes" in orphans)) orphans = null;
      key = null;
    } else if (char > " " && char !== "," && char !== ":") {
      LITERAL.lastIndex = at;
      const token = LITERAL.exec(text)?.[0];
      if (token === undefined) continue;
      at += token.length - 1;
      if (token === "..." || token === "…") cut.add(open.at(-1));
      else put(literalOf(token));
    }
  }
  for (const container of open) cut.add(container);
  return { values, cut };
}
