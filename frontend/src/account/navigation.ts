import { useSearchParams } from "wouter";

/** Where to go once signed in. Anyone can write a link's `next`, so it is followed only within this site. */
export function useNext(): string {
  const next = useSearchParams()[0].get("next") ?? "/";
  return /^\/(?![/\\])[!-~]*$/.test(next) ? next : "/";
}

export const withNext = (path: string, next: string) =>
  next === "/" ? path : `${path}?${new URLSearchParams({ next })}`;

/** A full load, so that no cached table or open socket outlives a change of who is signed in. */
export const reloadAt = (path: string) => location.replace(path);

/** The secret in a mailed or private link. */
export const linkCode = () => location.hash.slice(1);
