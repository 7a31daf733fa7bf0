import { formatDay } from "../ui/wording";

/** "5 May 2025, 14:03 UTC". */
export function formatMoment(iso: string): string {
  return `${formatDay(iso)}, ${iso.slice(11, 16)} UTC`;
}
