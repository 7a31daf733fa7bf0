import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/**
 * The text of a paste: UTF-8, unless a byte-order mark says otherwise. Locations count its
 * lines, which end at "\n". A lone "\r" is data, as in a heredoc, unless no line ends otherwise.
 */
export function decode(content: Uint8Array | string): string {
  const text = typeof content === "string" ? content.replace(/^\uFEFF/, "") : legacyHookDecode(content);
  return text.includes("\n") ? text : text.replaceAll("\r", "\n");
}
