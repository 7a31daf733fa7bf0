export type Span = [start: number, end: number];

/** The spans must not overlap. */
export function replaceSpans(text: string, spans: readonly Span[], replacement: string): string {
  return spans
    .toSorted(([a], [b]) => b - a)
    .reduce((rest, [start, end]) => rest.slice(0, start) + replacement + rest.slice(end), text);
}
