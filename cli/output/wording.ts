export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few, and how many more there are. */
export function firstOf(items: readonly string[], limit: number): string[] {
  if (items.length <= limit + 1) return [...items];
  return [...items.slice(0, limit), `and ${items.length - limit} more`];
}

/** `destroys-data` as "destroys data". */
export function inWords(slug: string): string {
  return slug.replaceAll("-", " ");
}
