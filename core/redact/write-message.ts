import type { Diagnostic, Frame } from "../read/observations";
import { looksLikeError } from "../read/text/prose";
import type { Redactor } from "./redactor";
import { addressOf, openingOf } from "./write-resources";

const MAX_LENGTH = 4000;

function blockOf({ within, type, address }: Diagnostic, redactor: Redactor): string {
  if (!within) return "";
  const { kind, label } = within;
  if (label === null) return `, in ${kind}`;
  if (kind === "resource" || kind === "data") {
    // A wrapped line can cut the label short.
    const own = type?.startsWith(label) ? { type, address } : { type: label, address: null };
    const opening = openingOf(own, redactor);
    return `, in ${opening.replace(/^\w+/, kind)}`;
  }
  const isPublic = kind === "provider" && redactor.vocabulary.prefixes.has(label.replace(/-beta$/, ""));
  return `, in ${kind} "${isPublic ? label : redactor.type(label)}"`;
}

function headingOf({ severity, text }: Diagnostic): string {
  if (/^(?:Error|Warning|panic|fatal error):/.test(text)) return "";
  if (severity === "warning") return "Warning: ";
  return severity === "error" || looksLikeError(text) ? "Error: " : "";
}

/** A message as Terraform prints it: its words, where it arose, and the configuration that it quotes. */
export function messageLines(diagnostic: Diagnostic, redactor: Redactor, trace: readonly Frame[]): string[] {
  const { type, address, within, sourceAt = Infinity } = diagnostic;
  const said = diagnostic.text.slice(0, Math.min(sourceAt, MAX_LENGTH));
  const quoted = diagnostic.text.slice(sourceAt, sourceAt + MAX_LENGTH).replace(/^ ?\d+:/, " 1:");
  const [message, source] = redactor.message(said + quoted, said.length, trace);
  const indent = " ".repeat(within?.indent ?? 0);
  const where = [
    ...(type ? [`  with ${addressOf({ type, address }, redactor)},`] : []),
    ...(within || source ? [`  on main.tf line 1${blockOf(diagnostic, redactor)}:`] : []),
    ...(source ? [`   1: ${indent}${source.replace(/^ ?(?:1: ?)?/, "")}`] : []),
  ];
  return [headingOf(diagnostic) + message, ...(where.length > 0 ? ["", ...where] : [])];
}
