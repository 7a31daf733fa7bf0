import { useEffect, useEffectEvent } from "react";

const SWITCH = "kba-shortcuts";
const REPEATING = new Set(["j", "k", "J", "K"]);

/** Speech input and screen readers type single letters too, so they can be turned off. */
export function shortcutsAreOn(): boolean {
  return localStorage.getItem(SWITCH) !== "off";
}

export function turnShortcuts(on: boolean): void {
  localStorage.setItem(SWITCH, on ? "on" : "off");
}

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select");
}

/** Single keys, by `KeyboardEvent.key`. They rest while a field or a dialog has the keyboard. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    if (document.querySelector("dialog[open]") || !shortcutsAreOn()) return;
    event.preventDefault();
    // A key that is held down must not decide a whole queue.
    if (!event.repeat || REPEATING.has(event.key)) action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
