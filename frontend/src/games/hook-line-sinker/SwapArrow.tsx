import { useLayoutEffect, useRef, useState } from "react";

type Point = [x: number, y: number];

/** A double arrow between two cards of the board that it is drawn in. */
export function SwapArrow({ from, to }: { from: string; to: string }) {
  const svg = useRef<SVGSVGElement>(null);
  const [path, setPath] = useState("");

  useLayoutEffect(() => {
    const board = svg.current?.parentElement;
    if (!board) return;
    const measure = () => {
      const frame = board.getBoundingClientRect();
      // A TV magnifies the stage.
      const scale = frame.width / board.offsetWidth;
      const [upper, lower] = [from, to]
        .flatMap((spot) => board.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect() ?? [])
        .sort((a, b) => a.top - b.top);
      if (!upper || !lower) return;
      const at = (box: DOMRect, y: number): Point => [(box.x + box.width / 2 - frame.x) / scale, (y - frame.y) / scale];
      const [[x1, y1], [x2, y2]] = [at(upper, upper.bottom - 6), at(lower, lower.top + 6)];
      const bend = Math.max(24, (y2 - y1) / 2);
      setPath(`M${x1} ${y1}C${x1} ${y1 + bend} ${x2} ${y2 - bend} ${x2} ${y2}`);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(board);
    return () => observer.disconnect();
  }, [from, to]);

  return (
    <svg ref={svg} className="hls-arrow" aria-hidden="true">
      <marker
        id="hls-arrowhead"
        viewBox="0 0 10 10"
        refX="5"
        refY="5"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto-start-reverse"
      >
        <path d="M0 0l10 5l-10 5z" fill="var(--gold)" />
      </marker>
      <path className="hls-arrow-shade" d={path} />
      <path className="hls-arrow-line" d={path} markerStart="url(#hls-arrowhead)" markerEnd="url(#hls-arrowhead)" />
    </svg>
  );
}
