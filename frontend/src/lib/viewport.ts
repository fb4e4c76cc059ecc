/** Safari lays its keyboard over the page instead of shrinking it. This tells the CSS how much is left. */
export function followViewport(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const { style } = document.documentElement;
  const update = () => {
    const covered = viewport.scale === 1 && innerHeight - viewport.height > 1;
    style.setProperty("--viewport-height", covered ? `${viewport.height}px` : null);
    style.setProperty("--viewport-top", covered ? `${viewport.offsetTop}px` : null);
  };
  viewport.addEventListener("resize", update);
  viewport.addEventListener("scroll", update);
}
