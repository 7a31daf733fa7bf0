/** What stands for a word that was taken out of a paste, before its number. */
export const PLACEHOLDER_STEM = "word";

/** Numbers that were taken out are counted up from here. */
export const FIRST_PLACEHOLDER_NUMBER = 1001;

const PLACEHOLDER = new RegExp(String.raw`${PLACEHOLDER_STEM}\d\d|(?<![a-z\d])1\d{3}(?![a-z\d])`, "i");

export function holdsPlaceholder(name: string): boolean {
  return PLACEHOLDER.test(name);
}
