import { route } from "@/server/http/route";
import { answerUpgrade, upgradeQuerySchema } from "@/server/releases/check-upgrade";

export const GET = route({ query: upgradeQuerySchema }, ({ query }) => answerUpgrade(query));
