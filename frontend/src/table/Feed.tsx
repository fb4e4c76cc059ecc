import type { ReactNode } from "react";
import "./Feed.css";

/** A list that grows at the end, and stays scrolled there unless the reader has gone back. */
export function Feed({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="feed" aria-label={label} tabIndex={0}>
      <div>{children}</div>
    </section>
  );
}
