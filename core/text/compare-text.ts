/** The same order on every machine. `localeCompare` also loads collation data, a tenth of a small command-line run. */
export function compareText(a: string | null, b: string | null): number {
  return a === b ? 0 : (a ?? "") < (b ?? "") ? -1 : 1;
}
