import { ADDRESS, parseAddress, withoutKeys } from "./address";
import type { Diagnostic, Location } from "./observations";

/** Signatures look for phrases, and none needs more of one message than this. */
export const MAX_DIAGNOSTIC_LENGTH = 20_000;
const SEARCHED_LENGTH = 4000;

/** How Terraform names the resource that a message is about, surest first. */
const SUBJECTS = [
  String.raw`(?:^| )with (${ADDRESS}),`,
  String.raw`(?:applying changes to|expanding the plan for|planned an invalid value for|new value for|invalid object for|plan for|vertex|Error decoding|state (?:data )?for|current state of|[Rr]esource(?: instance)?) "?(?:resource\.)?(${ADDRESS})`,
  String.raw`(?:^|: )\* (${ADDRESS})(?: \([\w #]{1,30}\))?: `,
].map((source) => new RegExp(source));
const BLOCK = /(?:\bin|\d:) (resource|data) "([\w-]+)"(?: "([\w-]+)")?/;
const ANY_ADDRESS = new RegExp(String.raw`(?<![\w./-])${ADDRESS}`, "g");
/** A provider's name, then words. Attributes look the same, so this is trusted only in context. */
const TYPE_NAME = /(?<![\w./-])(?:resource|data source)(?::| type) [`"']?([a-z][a-z0-9]*_[a-z0-9_]+)\b/g;
const WELL_KNOWN_TYPE =
  /(?<![\w./-])(?:aws|awscc|azurerm|azuread|google|ibm|kubernetes|helm|cloudflare|oci|okta|github|random)_[a-z0-9_]+\b(?!\.(?:tf|go)\b)/g;
const FILE_OR_PATH = /\.(?:tf|go|json|ya?ml|tfvars|hcl|sh|py|txt|md|log)$|^[\w-]+\.\d/;
const ARGUMENT = /^(?:kubernetes_version|aws_(?:region|profile))$|_(?:ids?|api_key)$/;

type Subject = Pick<Diagnostic, "address" | "type">;

function fromAddress(address: string): Subject {
  return { address, type: parseAddress(address)?.type ?? null };
}

/** `boot_volume.size` has the form of an address too, and a wrong type is worse than none. */
function isSurelyAddress(address: string): boolean {
  return (
    !FILE_OR_PATH.test(address) &&
    (/^(?:module|data)\./.test(address) || address.search(WELL_KNOWN_TYPE) === 0)
  );
}

/** The one resource, or the one type, that a text names. */
function soleSubject(text: string): Subject {
  const addresses = new Set(text.match(ANY_ADDRESS)?.filter(isSurelyAddress));
  const types = new Set([...addresses].map((address) => parseAddress(address)?.type));
  for (const [, type] of text.matchAll(TYPE_NAME)) types.add(type);
  if (types.size === 0) {
    for (const type of text.match(WELL_KNOWN_TYPE) ?? []) if (!ARGUMENT.test(type)) types.add(type);
  }
  if (types.size !== 1) return { address: null, type: null };
  // Instances of one resource have its block in common.
  const [address = null, another] = addresses.size > 1 ? new Set([...addresses].map(withoutKeys)) : addresses;
  return { address: another ? null : address, type: [...types][0] ?? null };
}

function subjectOf(text: string, where: string): Subject {
  if (!text.includes("_") && where === "") return { address: null, type: null };
  // Logs quote an address, and so escape the quotes in its keys.
  const searched = `${where} ${text}`
    .slice(0, SEARCHED_LENGTH)
    .trim()
    .replaceAll('[\\"', '["')
    .replaceAll('\\"]', '"]');
  const [, kind, type, name] = BLOCK.exec(searched) ?? [];
  for (const pattern of SUBJECTS) {
    const address = pattern.exec(searched)?.[1];
    const subject = address === undefined || FILE_OR_PATH.test(address) ? null : fromAddress(address);
    if (subject && (type === undefined || subject.type === type)) return subject;
  }
  if (type === undefined) return soleSubject(searched);
  return { address: name ? `${kind === "data" ? "data." : ""}${type}.${name}` : null, type };
}

const TOP_LEVEL =
  "resource|data|ephemeral|provider|module|output|variable|locals|terraform|check|import|moved|removed";
const CONTEXT = new RegExp(
  String.raw`(?:^|\d, |, )in (${TOP_LEVEL})\b(?: \\?"([\w-]+))?|^ ?(${TOP_LEVEL})\b(?: "([\w-]+))?`,
);
const QUOTED_LINE = /(?:^| )\d+:( +)\S/;

function blockAround(where: string): Pick<Diagnostic, "within"> {
  const [, ...groups] = CONTEXT.exec(where.slice(0, SEARCHED_LENGTH)) ?? [];
  const [kind, label = null] = groups.filter((group) => group !== undefined);
  if (!kind) return {};
  const spaces = QUOTED_LINE.exec(where.slice(0, SEARCHED_LENGTH))?.[1];
  return { within: { kind, label, ...(spaces && { indent: spaces.length - 1 }) } };
}

/** A box that was pasted as one line keeps its border between the words. */
function unwrapped(message: string): string {
  return message
    .slice(0, MAX_DIAGNOSTIC_LENGTH)
    .replace(/[\s│]+/g, " ")
    .trim();
}

/**
 * `where` is what Terraform prints between heading and detail: `with ADDRESS, on FILE, in BLOCK`.
 * `source` is the configuration that it quotes there.
 */
export function diagnosticOf(
  severity: Diagnostic["severity"],
  message: string,
  where: string,
  location: Location,
  source = "",
): Diagnostic {
  const [text, place] = [unwrapped(message + source), where + source];
  const quoted = source !== "" && { sourceAt: unwrapped(message).length };
  return { severity, text, ...quoted, ...subjectOf(text, place), ...blockAround(place), location };
}
