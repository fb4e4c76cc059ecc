import { useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { answer, api } from "../api/client";
import { ensureSignedIn, useMe } from "../api/session";
import { billing } from "../games/catalogue";
import { ActionBar, Button, ButtonLink, Dialog, Failure, Icon, Loading, Page } from "../kit";
import { Poster } from "./Chief";
import { JobBrief } from "./JobBrief";
import { type Job, useStart } from "./queries";
import { Stars } from "./Stars";
import "../pages/TableTicket.css";

function JobTicket({ job }: { job: Job }) {
  const { name, icon } = billing(job.ruleset);
  return (
    <Link
      className="ticket solo-job on-paper"
      href={`/career/${job.key}`}
      data-ruleset={job.ruleset}
      data-open={job.open}
    >
      <span className="ticket-stub">
        <Icon name={job.open ? icon : "padlock"} />
      </span>
      <span className="ticket-words">
        <span className="label">{name}</span>
        <span className="ticket-headline">{job.title}</span>
        {job.open ? <Stars earned={job.stars} /> : <span>Not open yet</span>}
      </span>
      <Icon name="arrow" />
    </Link>
  );
}

function JobDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { startJob, busy } = useStart();
  const start = (
    <Button variant={job.game ? "outline" : "gold"} arrow={!job.game} disabled={busy} onClick={() => startJob(job.key)}>
      {job.game ? "Start afresh" : "Take the job"}
    </Button>
  );
  const footer = (
    <div className="stack solo-wide">
      {job.game && (
        <ButtonLink variant="gold" arrow href={`/t/${job.game}`}>
          Carry on
        </ButtonLink>
      )}
      {job.open ? start : <p>This job is not open yet. Each job that earns a star opens another.</p>}
    </div>
  );
  return (
    <Dialog title={job.title} onClose={onClose} footer={footer}>
      <Poster who={job.chief} />
      <JobBrief job={job} />
    </Dialog>
  );
}

/** With a `jobKey`, that job's briefing lies on top. */
export default function Career({ jobKey }: { jobKey?: string }) {
  const [, navigate] = useLocation();
  const me = useMe();
  const {
    data: jobs,
    error,
    refetch,
  } = useQuery({
    queryKey: ["solo", "career"],
    gcTime: 0,
    queryFn: () => ensureSignedIn().then(async () => (await answer(api.GET("/api/v1/career"))).results),
  });
  if (!jobs) return <Page title="Your career">{error ? <Failure error={error} retry={refetch} /> : <Loading />}</Page>;
  const chiefs = [...new Map(jobs.map(({ chief }) => [chief.key, chief])).values()];
  const stars = jobs.reduce((sum, job) => sum + job.stars, 0);
  const next = jobs.find((job) => job.open && job.stars === 0);
  const opened = jobs.find(({ key }) => key === jobKey);
  return (
    <Page title="Your career" wide>
      <div className="solo-summary">
        <p className="solo-total">
          <Icon name="round-star" /> {stars} <small>of {3 * jobs.length} stars</small>
        </p>
        <p className="quiet">
          Each job that earns a star opens another.{" "}
          {me?.is_guest && stars > 0 && <Link href="/account/sign-up?next=/career">Make an account to keep them.</Link>}
        </p>
      </div>
      <div className="solo-columns">
        {chiefs.map((chief) => (
          <section key={chief.key} className="stack">
            <Poster who={chief} as="h2" />
            <ol className="stack">
              {jobs
                .filter((job) => job.chief.key === chief.key)
                .map((job) => (
                  <li key={job.key}>
                    <JobTicket job={job} />
                  </li>
                ))}
            </ol>
          </section>
        ))}
      </div>
      {next && (
        <ActionBar>
          <ButtonLink variant="gold" arrow href={`/career/${next.key}`}>
            Next: {next.title}
          </ButtonLink>
        </ActionBar>
      )}
      {opened && <JobDialog job={opened} onClose={() => navigate("/career", { replace: true })} />}
    </Page>
  );
}
