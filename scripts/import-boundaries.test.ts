import { ESLint } from "eslint";
import { expect, it } from "vitest";

const eslint = new ESLint();

it.each([
  ["core/match/a.ts", "@/server/settings", false],
  ["core/match/a.ts", "../../server/settings", false],
  ["core/match/a.ts", "node:fs", false],
  ["core/match/a.ts", "next/server", false],
  ["core/match/a.ts", "@prisma/client", false],
  ["core/match/a.ts", "../read/read", true],
  ["server/catalog/a.ts", "@/components/ui/button", false],
  ["server/catalog/a.ts", "@/test/databases", false],
  ["server/catalog/a.ts", "@/core/read/read", true],
  ["components/ui/a.tsx", "@/server/settings", false],
  ["app/api/a/route.ts", "@/server/database/client", false],
  ["cli/a.ts", "@/app/layout", false],
])("%s importing %s is allowed: %s", async (filePath, source, allowed) => {
  const [{ messages }] = await eslint.lintText(`export { a } from "${source}";\n`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    allowed ? [] : ["@typescript-eslint/no-restricted-imports"],
  );
});
