import "./Icon.css";

/** Marks that the icon set lacks, as strokes on a 24-unit grid. */
const GLYPHS: Record<string, string> = {
  arrow: "M4 12h15M13 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  check: "M4 13l5 5L20 6",
  clock: "M12 6a8 8 0 1 0 .01 0M12 11v3l2 1M10 2h4",
  cross: "M5 5l14 14M19 5L5 19",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
};

/** One of the glyphs above, or a game-icons.net icon fetched on its own. It takes the text's colour and size. */
export function Icon({ name }: { name: string }) {
  if (Object.hasOwn(GLYPHS, name)) {
    return (
      <svg className="glyph" viewBox="0 0 24 24" aria-hidden="true">
        <path d={GLYPHS[name]} />
      </svg>
    );
  }
  const maskImage = `url("/icons/${encodeURIComponent(name)}.svg")`;
  return <span className="icon" style={{ maskImage, WebkitMaskImage: maskImage }} aria-hidden="true" />;
}
