import type { Frame } from "../read/observations";
import { keepPhrase } from "./kept";
import type { Placeholders } from "./placeholders";
import { prefixOfSource } from "./public-names";
import type { Vocabulary } from "./vocabulary";

const PROVIDER_CODE = /terraform-provider-([a-z0-9-]+)(?:@v[\d.]+)?\/.*/;
/** Stands for the host and owner of a fork, or the folders of whoever built it. */
const ELSEWHERE = "example.com/";

/** A path from where public code starts in it. Null if none does. */
function publicPart(path: string, { packages, prefixes }: Vocabulary): string | null {
  const lower = path.toLowerCase();
  for (const start of packages.map((each) => each.toLowerCase())) {
    if (lower.startsWith(start)) return path;
    const at = /\..*\//.test(start) ? lower.indexOf(`/${start}`) : -1;
    if (at >= 0) return path.slice(at + 1);
  }
  const [code, provider = ""] = PROVIDER_CODE.exec(path) ?? [];
  return code && prefixes.has(prefixOfSource(provider)) ? ELSEWHERE + code : null;
}

/** The public parts of a trace, for a message that has it inside. */
export function publicPaths(frames: readonly Frame[], vocabulary: Vocabulary): string[] {
  const paths = frames.flatMap((frame) => [frame.function, frame.file]);
  return paths.flatMap((path) => publicPart(path, vocabulary)?.replace(ELSEWHERE, "") ?? []);
}

/** A frame as Go prints it. The functions and files of public code stay, without arguments or line numbers. */
export function frameLines(frame: Frame, vocabulary: Vocabulary, placeholders: Placeholders): string[] {
  function hidden(path: string): string {
    const kept = new Uint8Array(path.length);
    for (const phrase of [...vocabulary.asked.frames, ".go"]) keepPhrase(kept, path, phrase);
    return placeholders.wordByWord(path, kept);
  }
  const name = frame.function === "panic" ? frame.function : publicPart(frame.function, vocabulary);
  const base = frame.file.slice(frame.file.search(/[^/\\]*$/));
  const folder = name?.replace(/\.[^/]*$/, "");
  const file = publicPart(frame.file, vocabulary) ?? (folder ? `${folder}/${base}` : hidden(base));
  return [
    ...(frame.function ? [`${name ?? hidden(frame.function)}(...)`] : []),
    ...(frame.file ? [`\t${file}:1`] : []),
  ];
}
