import { z } from "zod";
import { explainMismatch } from "@/core/catalog/explain-mismatch";
import { placeOf } from "@/core/catalog/problem";
import { readYaml } from "@/core/catalog/read-yaml";
import type { IgnoreEntry } from "./ignore-findings";

const words = z.string().trim().min(1).max(1000);

const fileSchema = z.strictObject({
  format: z.literal([1, "1"]).optional(),
  ignore: z
    .array(
      z.strictObject({
        id: words,
        address: words.optional(),
        reason: words,
        expires: words.refine(
          (day) => z.iso.date().safeParse(day).success,
          "must be a day such as 2027-03-31",
        ),
      }),
    )
    .nullish(),
});

/** Throws with the line and cause of each mistake: a file that is half read would ignore the wrong things. */
export function parseIgnoreFile(text: string, name: string): IgnoreEntry[] {
  // An entry that was copied from a web page has no-break spaces.
  const { value, errors, lineOf } = readYaml(text.replaceAll("\u00a0", " "));
  const { data } = fileSchema.safeParse(value ?? {});
  const mistakes = data
    ? errors
    : explainMismatch(fileSchema, value).map(({ path, message }) => ({
        line: lineOf(path),
        message: `${placeOf(path) || "the file"}: ${message}`,
      }));
  if (!data || mistakes.length > 0) {
    throw new Error(mistakes.map(({ line, message }) => `${name}:${line}: ${message}`).join("\n"));
  }
  return (data.ignore ?? []).map((entry, index) => ({
    ...entry,
    place: `${name}:${lineOf(["ignore", index])}`,
  }));
}
