import { rmSync } from "node:fs";
import path from "node:path";
import { replaceSpans, type Span } from "@/core/text/replace-spans";
import { withSyntaxTree } from "@/core/read/hcl/parser";
import { blocksOf } from "@/core/read/hcl/syntax";
import { replaceFile, rewriteConfiguration } from "../releases/pin-releases";
import type { ProjectCopy } from "./project-copy";

/** Overrides apply in the order of their names. */
const BACKEND_FILE = "zzz_kba_override.tf.json";

/** OpenTofu gives the state decrypted, and would then refuse to read it. */
function withoutStateEncryption(file: string, text: string): string {
  if (file.endsWith(".json")) return text;
  const spans = withSyntaxTree(text, (root) =>
    ["terraform", "encryption", "state"]
      .reduce(
        (owners, type) =>
          owners.flatMap(blocksOf).flatMap((block) => (block.type === type ? block.node : [])),
        [root],
      )
      .map((node): Span => [node.startIndex, node.endIndex]),
  );
  return replaceSpans(text, spans, "");
}

/**
 * Reads the state once, which takes no lock, and gives the copy a local backend that holds it. From then on
 * nothing can reach the real backend, and a remote one cannot take the plans away to run them elsewhere.
 */
export async function detachState(copy: ProjectCopy): Promise<void> {
  const purpose = "The state cannot be read. Does `plan` work in this folder?";
  const state = await copy.needed("state pull", purpose);
  const workspace = (await copy.needed("workspace show", purpose)).trim();

  const local = {
    path: path.join(copy.scratch, "default.tfstate"),
    workspace_dir: path.join(copy.scratch, "workspaces"),
  };
  const file =
    workspace === "default" ? local.path : path.join(local.workspace_dir, workspace, "terraform.tfstate");
  replaceFile(file, state);
  const earlier = ["terraform.tfstate", "terraform.tfstate.d"].map((name) => path.join(copy.root, name));
  for (const stale of [...earlier, copy.inData("terraform.tfstate")])
    rmSync(stale, { recursive: true, force: true });
  rewriteConfiguration(copy.root, withoutStateEncryption);
  replaceFile(path.join(copy.root, BACKEND_FILE), JSON.stringify({ terraform: { backend: { local } } }));
}
