import { clip } from "@/core/inbox/clip";

const MAX_TITLE = 200;

/** The first line that says something, without its Markdown heading mark. */
export function titleOf(text: string): string {
  const line = text
    .split("\n", 50)
    .find((each) => /[\p{L}\p{N}]/u.test(each) && !/^\s*(```|<!--)/.test(each));
  return clip(line?.replace(/^\s*(#+ )?/, "").trim() ?? "Untitled", MAX_TITLE);
}
