import type { DOMAttributes, SyntheticEvent } from "react";

function swallow(event: SyntheticEvent, selector: string): void {
  if (!(event.target instanceof Element && event.target.closest(selector))) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * For where a press changes what the next one means, as when the next item's buttons come under the pointer.
 * Within an element that has these handlers, the second click of a double click
 * does nothing, and neither does an Enter that is held down.
 */
export const SINGLE_PRESSES: DOMAttributes<HTMLElement> = {
  onClickCapture(event) {
    if (event.detail > 1) swallow(event, "button, a, [role=option]");
  },
  onKeyDownCapture(event) {
    if (event.repeat && event.key === "Enter" && !event.shiftKey) swallow(event, "button, dialog");
  },
};
