import { useEffect, useRef } from "react";

/** A ref for a form that goes through pages, which brings the top of each later page into sight. */
export function useTurnedTo(page: number) {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    const top = page > 0 ? section.current?.firstElementChild : null;
    top?.scrollIntoView({ block: "nearest" });
  }, [page]);
  return section;
}
