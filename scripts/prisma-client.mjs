import { unlessFresh } from "./fingerprint.mjs";
import { runTool } from "./run-tool.mjs";

export default function generateClient() {
  return unlessFresh(
    { inputs: ["prisma/schema", "package-lock.json"], stamp: "server/database/generated/.stamp" },
    () => runTool("prisma", ["generate"], { quiet: true }),
  );
}
