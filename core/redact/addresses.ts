import { parseAddress } from "../read/address";
import type { Kept } from "./placeholders";
import type { Vocabulary } from "./vocabulary";

const STEP = /\["(?:[^"\\]|\\.)*"\]|\[[^\]]*\]|[^.[]+/g;
const COUNT_INDEX = /^\[\d{1,2}\]$/;

/** Of an address, Terraform's own words, the type and a `count` index stay. Modules, names and keys go. */
export function keptOfAddress(address: string, { types }: Vocabulary): Kept {
  const kept = new Uint8Array(address.length);
  const type = parseAddress(address)?.type;
  let isName = false;
  for (const { 0: step, index } of address.matchAll(STEP)) {
    const isKey = step.startsWith("[");
    const isOwn = isKey ? !COUNT_INDEX.test(step) : isName;
    const isSafe = isKey || /^(?:module|data|ephemeral)$/.test(step) || (step === type && types.has(step));
    if (!isOwn && isSafe) kept.fill(1, index, index + step.length);
    if (!isKey) isName = !isName && (step === "module" || step === type);
  }
  return kept;
}
