import { InvalidArgumentError } from "commander";
import { parseVersion } from "@/core/versions/order";

export function versionOption(text: string): string {
  const version = parseVersion(text);
  if (!version) throw new InvalidArgumentError("Give a whole version, such as 1.78.0.");
  return version;
}
