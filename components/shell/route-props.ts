import type { QueryValues } from "../ui/query-href";

/** What Next gives a page whose path has these parameters. */
export interface RouteProps<Name extends string = never> {
  params: Promise<Record<Name, string>>;
  searchParams: Promise<QueryValues>;
}
