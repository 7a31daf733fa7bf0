import { useEffect } from "react";

/** Asks before typed work is lost, whether to a reload or to a link within the portal. */
export function useLeaveWarning(isDirty: boolean): void {
  useEffect(() => {
    if (!isDirty) return;
    const warn = (event: Event): void => event.preventDefault();
    function confirmLink(event: MouseEvent): void {
      const link =
        event.target instanceof Element && event.target.closest("a[href^='/']:not([target], [download])");
      if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
      if (!window.confirm("Leave without publishing your changes?")) event.preventDefault();
    }
    window.addEventListener("beforeunload", warn);
    window.addEventListener("click", confirmLink, true);
    return () => {
      window.removeEventListener("beforeunload", warn);
      window.removeEventListener("click", confirmLink, true);
    };
  }, [isDirty]);
}
