import { route } from "@/server/http/route";
import { presetQuerySchema, renovatePreset } from "@/server/releases/renovate-preset";

export const GET = route({ query: presetQuerySchema }, ({ query }) => renovatePreset(query));
