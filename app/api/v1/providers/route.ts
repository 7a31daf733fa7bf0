import { route } from "@/server/http/route";
import { listProviders } from "@/server/releases/list-providers";

export const GET = route({}, async () => ({ items: await listProviders() }));
