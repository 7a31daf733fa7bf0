import type { Collector } from "../collector";
import { diagnosticOf } from "../diagnostic";
import type { Diagnostic } from "../observations";
import type { Scan } from "./scan";

const FILE = /(?:^|\s)((?:[A-Z]:)?[^\s():]*\.(?:go|s)):\d+(?: \+0x[\da-f]*.*)?$/;
/** A package path and a name, with a receiver in parentheses, then arguments that are addresses or dots. */
const FUNCTION =
  /^(created by )?([\w.~%@/-]+\.(?:\(\*?[\w[\].]+\)\.)?[\w.[\]·-]+|panic)(\((?:$|\)|0x|\{|\.\.\.|_).*| in goroutine \d+)?$/;
const CUT_CALL = /\/terraform-provider-.*\/\w+\.\w{6,}$/;
const PANIC = /^(?:panic|fatal error): /;
const NOISE = /^(?:goroutine \d+ .*\]:|\[signal SIG.*)$/;

const RUN_ON_FRAME =
  /(?<!\S)(?:([\w.~%@-]{1,100}\/[\w.~%@/-]{1,300}\.(?:\(\*?\w+\)\.)?[\w.]{1,100})\((?:0x|\{0x|\.\.\.)|([^\s():]{0,300}\/[\w.-]{1,100}\.go):\d)/g;

/** Takes the frames of a trace that stands inside a message, or has lost its line ends. */
export function sightFrames(into: Collector, { text, location }: Diagnostic): void {
  if (!/\.go:\d+ \+0x|\(\{?0x/.test(text)) return;
  for (const [, name = "", file = ""] of text.matchAll(RUN_ON_FRAME)) {
    into.found.frames.push({ function: name, file, location });
    into.saw("stack-trace");
  }
}

/** Reads one frame of a Go stack trace: a function's line, a file's line, or the two. */
export function readFrame(scan: Scan, at: number, head: string): number {
  const { lines, into } = scan;
  if (NOISE.test(head)) return at + 1;
  if (PANIC.test(head)) {
    const panic = diagnosticOf("error", lines.trimmed(at), "", scan.locate(at));
    into.addDiagnostic(panic);
    sightFrames(into, panic);
    into.saw("diagnostics");
    return at + 1;
  }

  const ownFile = head.includes(".go:") ? FILE.exec(head) : null;
  const call = head.slice(0, ownFile?.index).trim();
  const [, createdBy, name, tail] = FUNCTION.exec(call) ?? [];
  if (name === undefined && (!ownFile || call !== "")) return at;
  const below = lines.skipBlank(at + 1);
  const nextFile = ownFile ? null : FILE.exec(lines.head(below));
  const file = ownFile?.[1] ?? (nextFile?.index === 0 ? nextFile[1] : undefined);
  if (file === undefined && !(name?.includes("/") && (createdBy ?? tail ?? CUT_CALL.test(name)))) return at;

  const next = ownFile || file === undefined ? at + 1 : below + 1;
  into.found.frames.push({ function: name ?? "", file: file ?? "", location: scan.locate(at, next) });
  into.saw("stack-trace");
  return next;
}
