const STOPS = [
  { x: 72, y: 70 },
  { x: 180, y: 92 },
  { x: 208, y: 49 },
];

/** A blueprint of the job, to dress a wide table. */
export function SitePlan({ stops, now, score }: { stops: number; now?: number; score: boolean }) {
  return (
    <figure className="lar-site" aria-hidden="true">
      <svg viewBox="0 0 294 178" aria-hidden="true">
        <g fill="none" stroke="#486799">
          <path strokeWidth="4" d="M20 60V3h271v171H20V99M116 3v56m0 39v76m0-87h50m40 0h85M216 3v34" />
          <path
            strokeWidth="1.5"
            d="M20 62a38 38 0 0 1 38 37H20m130 75v-40a40 40 0 0 1 40 40M34 131h58m-58 8h58m-58 8h58m-58 8h58M246 98v62m-31-31h62m-53-22 44 44m0-44-44 44"
          />
        </g>
        <path
          d="M0 83c34 0 44-14 72-13s62 32 86 37 24-22 26-40 28-20 54-24"
          fill="none"
          stroke="var(--paper)"
          strokeWidth="2"
          strokeDasharray="6 5"
        />
        {score && <path d="m253 23 16 16-16 16-16-16z" fill="var(--gold)" />}
        {STOPS.slice(0, stops).map(({ x, y }, index) => {
          const lit = now === undefined || now === index;
          return (
            <g key={x}>
              <circle
                cx={x}
                cy={y}
                r="13"
                fill={lit ? "var(--red)" : "var(--navy)"}
                stroke="var(--red)"
                strokeWidth="3"
              />
              <text x={x} y={y + 7} fill={lit ? "var(--ink)" : "var(--paper)"}>
                {index + 1}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption className="typed quiet">Site plan. Eat after reading.</figcaption>
    </figure>
  );
}
