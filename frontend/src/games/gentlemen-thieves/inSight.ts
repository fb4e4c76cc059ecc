/**
 * A `ref` for whatever a new question is about. The table is taller than a phone, and would otherwise stay wherever the
 * last question left it. It goes back to the top, then down only as far as it must.
 */
export function inSight(element: HTMLElement | null): () => void {
  // By the next frame the bar has its new height.
  const frame = requestAnimationFrame(() => {
    element?.closest(".stage-scroll")?.scrollTo({ top: 0 });
    element?.scrollIntoView({ block: "nearest" });
  });
  return () => cancelAnimationFrame(frame);
}
