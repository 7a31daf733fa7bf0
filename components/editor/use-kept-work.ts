import { useEffect, useState } from "react";
import { useHydrated } from "../ui/use-hydrated";

/** Back and Forward stay within the document, so this serves them even where storage is off or full. */
const inMemory = new Map<string, unknown>();

function read<T>(key: string): T | null {
  if (inMemory.has(key)) return inMemory.get(key) as T | null;
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") as T | null;
  } catch {
    return null;
  }
}

function write(key: string, work: unknown): void {
  inMemory.set(key, work);
  try {
    sessionStorage.removeItem(key);
    if (work !== null) sessionStorage.setItem(key, JSON.stringify(work));
  } catch {
    // The copy in memory has to do.
  }
}

/**
 * Keeps unsaved `work` for as long as the browser's tab is open, and hands it to `resume` on the next visit.
 * Null is nothing to keep. Says whether what is on the page began that way.
 */
export function useKeptWork<T>(name: string, work: T | null, resume: (kept: T) => void): boolean {
  const key = `kba work ${name}`;
  const isReady = useHydrated();
  const [isResumed, setResumed] = useState<boolean | null>(null);
  if (isReady && isResumed === null) {
    const kept = read<T>(key);
    setResumed(kept !== null);
    if (kept !== null) resume(kept);
  }
  if (isResumed && work === null) setResumed(false);
  useEffect(() => {
    if (isResumed !== null) write(key, work);
  }, [isResumed, key, work]);
  return isResumed === true;
}
