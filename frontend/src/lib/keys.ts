import { useEffect, useEffectEvent } from "react";

export const isTyping = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.matches("textarea, select, input:not([type=radio]):not([type=checkbox])");

/** Listens to the whole page, except while a dialog covers it. */
export function useKeydown(handler: (event: KeyboardEvent) => void, enabled = true): void {
  const onKeydown = useEffectEvent((event: KeyboardEvent) => {
    if (!event.repeat && !event.defaultPrevented && !document.querySelector("dialog[open]")) handler(event);
  });
  useEffect(() => {
    if (!enabled) return;
    document.addEventListener("keydown", onKeydown);
    return () => document.removeEventListener("keydown", onKeydown);
  }, [enabled]);
}

const NUMBER_KEYS = [..."1234567890"];

/** The key that picks the item at `index`, if it has one. */
export const numberKey = (index: number) => NUMBER_KEYS[index];

/** Calls `onPick(0)` for the key 1, up to `onPick(9)` for 0. */
export function useNumberKeys(length: number, onPick: (index: number) => void, enabled = true): void {
  useKeydown((event) => {
    const index = NUMBER_KEYS.indexOf(event.key);
    if (index < 0 || index >= length || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onPick(index);
  }, enabled);
}
