import { useSyncExternalStore } from "react";

const never = () => (): void => undefined;

/** False until the page's script has taken over. What is typed into a controlled field before then is lost. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
