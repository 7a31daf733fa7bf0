/** At most `length` characters of others' text, without the NULs and half surrogate pairs that Postgres refuses. */
export function clip(text: string, length: number): string {
  return text.slice(0, length).replace(/[\0\p{Surrogate}]/gu, "\uFFFD");
}
