import { z } from "zod";
import { bundledContentDir, readYamlFile } from "./content-files";

const showcaseSchema = z.array(z.strictObject({ label: z.string(), text: z.string() }));
type Showcase = z.infer<typeof showcaseSchema>;

let showcase: Showcase | undefined;

/** The pastes that the home page offers to try. */
export function loadShowcase(): Showcase {
  showcase ??= readYamlFile(bundledContentDir(), "showcase.yaml", showcaseSchema);
  return showcase;
}
