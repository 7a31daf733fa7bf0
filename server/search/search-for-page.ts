import { orRefusal } from "../http/or-refusal";
import { validateQuery } from "../http/validate";
import { readCursor } from "./cursor";
import { type Filters, searchQuerySchema } from "./search-query";
import { type SearchResult, searchRecords } from "./search-records";

export interface PageSearch {
  filters: Filters;
  result: SearchResult;
  /** Why each parameter that was left out is wrong. */
  ignored: string[];
}

/** Searches with the parameters that are right, so that one mistyped filter does not lose the rest. */
export async function searchForPage(given: URLSearchParams): Promise<PageSearch> {
  const usable = new URLSearchParams();
  const ignored: string[] = [];
  for (const [name, value] of given) {
    const checked = await orRefusal(async () => {
      const { cursor } = validateQuery(searchQuerySchema, new URLSearchParams({ [name]: value }));
      if (cursor) readCursor(cursor);
    });
    if ("refusal" in checked) ignored.push(checked.refusal);
    else if (name !== "limit") usable.set(name, value);
  }
  const { limit, cursor, ...filters } = validateQuery(searchQuerySchema, usable);
  return { filters, result: await searchRecords({ ...filters, limit, cursor }), ignored };
}
