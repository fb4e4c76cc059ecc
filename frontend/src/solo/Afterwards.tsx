import { ActionBar, Button, ButtonLink } from "../kit";
import { useTable } from "../table/context";
import { DailyResult } from "./DailyResult";
import { MyPitches } from "./Keeping";
import { type Job, useStart } from "./queries";
import { Goals, Stars } from "./Stars";
import { useBriefing } from "./useBriefing";
import "./solo.css";

function JobResult({ job, stars }: { job: Job; stars: number }) {
  const { startJob, busy } = useStart();
  return (
    <section className="solo-result sheet on-paper">
      <div className="stack">
        <h2>{job.title}</h2>
        <Goals job={job} earned={stars} />
      </div>
      <Stars earned={stars} />
      <ActionBar>
        <Button variant={stars ? "outline" : "gold"} disabled={busy} onClick={() => startJob(job.key)}>
          Try again
        </Button>
        <ButtonLink variant={stars ? "gold" : "outline"} href="/career">
          More jobs
        </ButtonLink>
      </ActionBar>
    </section>
  );
}

/** Under the podium: what a daily heist or a job came to, and in any game the pitches to keep. */
export default function Afterwards() {
  const { view } = useTable();
  const { data: briefing, isPending } = useBriefing();
  const { daily, job, stars = 0 } = briefing ?? {};
  const pitches = <MyPitches as="h2" />;
  if (view.sealed && isPending) return null;
  if (daily?.share)
    return (
      <DailyResult daily={daily} share={daily.share}>
        {pitches}
      </DailyResult>
    );
  return (
    <>
      {job && <JobResult job={job} stars={stars} />}
      {view.sealed && !job && (
        <ActionBar>
          <ButtonLink href="/">Home</ButtonLink>
        </ActionBar>
      )}
      {pitches}
    </>
  );
}
