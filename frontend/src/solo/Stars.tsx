import { Icon } from "../kit";
import type { Job } from "./queries";

const STARS = [1, 2, 3];

function Star({ earned }: { earned: boolean }) {
  return (
    <span className="solo-star" data-earned={earned}>
      <Icon name="round-star" />
    </span>
  );
}

export function Stars({ earned }: { earned: number }) {
  return (
    <span className="solo-stars" role="img" aria-label={`${earned} of ${STARS.length} stars`}>
      {STARS.map((star) => (
        <Star key={star} earned={star <= earned} />
      ))}
    </span>
  );
}

export function Goals({ job, earned }: { job: Job; earned: number }) {
  return (
    <ol className="solo-goals" aria-label="What earns each star">
      {job.goals.map((goal, index) => (
        <li key={goal}>
          <Star earned={index < earned} /> {goal}
          {index < earned && <span className="visually-hidden"> Earned.</span>}
        </li>
      ))}
    </ol>
  );
}
