import { billing } from "../games/catalogue";
import { Note } from "../kit";
import type { Job } from "./queries";
import { Goals } from "./Stars";

export function JobBrief({ job }: { job: Job }) {
  return (
    <>
      <Note taped>“{job.story}”</Note>
      <div>
        <p className="label">{billing(job.ruleset).name}, with a twist</p>
        <p>{job.twist}</p>
      </div>
      <Goals job={job} earned={job.stars} />
    </>
  );
}
