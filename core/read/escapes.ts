const ESCAPE =
  /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5}|0010[\da-fA-F]{4})|([abfnrtv"\\]))/g;
const CONTROLS: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Undoes Go's escapes, which plans use and of which HCL's are a part. JSON's lack `\x` and `\U`. */
export function unescapeString(text: string): string {
  return text.replace(ESCAPE, (_, byte?: string, unit?: string, point?: string, letter: string = "") => {
    const code = byte ?? unit ?? point;
    return code ? String.fromCodePoint(parseInt(code, 16)) : (CONTROLS[letter] ?? letter);
  });
}
