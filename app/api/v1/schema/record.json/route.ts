// A test keeps this file equal to what `recordFileSchema` gives.
import schema from "@/content/record.schema.json";
import { route } from "@/server/http/route";

export const GET = route({}, () => schema);
