import { route } from "@/server/http/route";
import { searchQuerySchema } from "@/server/search/search-query";
import { searchRecords } from "@/server/search/search-records";

export const GET = route({ query: searchQuerySchema }, ({ query }) => searchRecords(query));
