import { z } from "zod";
import { jsonText } from "../../http/json-responses";
import { checkFiles, filesQuerySchema } from "../../releases/check-files";
import { answerUpgrade, upgradeQuerySchema } from "../../releases/check-upgrade";
import { listProviders } from "../../releases/list-providers";
import { presetQuerySchema, renovatePreset } from "../../releases/renovate-preset";
import { providerSummarySchema, upgradeReportSchema, upgradeSchema } from "../../releases/schemas";
import { operation, uploadBody } from "../operation";

export const releases = [
  operation(
    "GET /api/v1/upgrade",
    {
      id: "checkUpgrade",
      access: "anyone",
      summary: "What a provider upgrade fixes and brings",
      description: "Each list is worst first. Empty lists do not mean that the upgrade is safe: see `basis`.",
      query: upgradeQuerySchema,
      answer: ["The comparison.", upgradeSchema],
      errors: [404],
    },
    async ({ query, warnings }) => {
      const answer = await answerUpgrade(query);
      return { ...answer, warnings: [...warnings, ...answer.warnings] };
    },
  ),
  operation(
    "POST /api/v1/upgrade",
    {
      id: "checkUpgradeOfFiles",
      access: "anyone",
      summary: "The same for a configuration, with each use that the move breaks",
      description:
        "The files are neither stored nor logged. With one provider, the answer also has the fields of the GET.",
      query: filesQuerySchema,
      describedBody: uploadBody(
        "Configuration, lock files, plans or state, each named by its path. Up to 64 MiB.",
      ),
      answer: ["The lists of all providers together, and each one's answer.", upgradeReportSchema],
      errors: [404, 422],
    },
    async ({ request, query, warnings }) => jsonText(await checkFiles(request, query, warnings)),
  ),
  operation(
    "GET /api/v1/renovate.json",
    {
      id: "getRenovatePreset",
      access: "anyone",
      summary: "A Renovate preset that holds back releases with destructive bugs",
      query: presetQuerySchema,
      answer: ["The preset.", z.object({ packageRules: z.array(z.unknown()) })],
      errors: [404],
    },
    ({ query }) => renovatePreset(query),
  ),
  operation(
    "GET /api/v1/providers",
    {
      id: "listProviders",
      access: "anyone",
      summary: "List providers with their releases",
      answer: ["Every provider.", z.object({ items: z.array(providerSummarySchema) })],
    },
    async () => ({ items: await listProviders() }),
  ),
];
