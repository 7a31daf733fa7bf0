const NAME = String.raw`(?:[\w*\u00c0-\uffff-]|<\w{1,20}>)+`;
const KEY = String.raw`(?:\[(?:"(?:[^"\\]|\\.)*"|[^\]\s]{0,200})\])?`;
const MODULES = String.raw`(?:module\.${NAME}${KEY}\.){0,30}`;
const TYPE = String.raw`(?:(?:data|ephemeral)\.[a-z][\w-]*|[a-z][a-zA-Z0-9-]*_[\w-]+)`;

/** Source of a regular expression, with no groups, for a resource instance. 0.11 wrote `[0]` as `.0`. */
export const ADDRESS = String.raw`${MODULES}${TYPE}\.${NAME}(?:\.\d+\b)?${KEY}`;

const PARTS = new RegExp(String.raw`^${MODULES}(?:(data|ephemeral)\.)?([a-z][\w-]*)\.`);
const KEYS = /\[(?:"(?:[^"\\]|\\.)*"|[^\]"[]*)\]/g;
const LONGEST = 4000;

export interface AddressParts {
  mode: "managed" | "data" | "ephemeral";
  type: string;
}

export function parseAddress(address: string): AddressParts | null {
  const [, mode, type] = PARTS.exec(address.slice(0, LONGEST)) ?? [];
  if (type === undefined || type === "module") return null;
  return { mode: mode === "data" || mode === "ephemeral" ? mode : "managed", type };
}

/** The address of the block that declares an instance: `module.a["x"].b.c[0]` gives `module.a.b.c`. */
export function withoutKeys(address: string): string {
  return address.includes("[") && address.length <= LONGEST ? address.replace(KEYS, "") : address;
}
