import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { answer, api, isRefusal } from "../api/client";
import { useMode } from "../api/rulesets";
import { ensureSignedIn, useMe, usePublicUrl } from "../api/session";
import type { Schemas } from "../api/types";
import { billing } from "../games/catalogue";
import { ActionBar, Button, ButtonLink, Confirm, Failure, Headline, Loading, Notice, Page, toast } from "../kit";
import { CopyLink } from "../kit/Share";
import { NameField } from "../pages/NameField";
import { ClockChoices } from "../setup/SettingsForm";
import { Scoreboard } from "./Scoreboard";

type Crew = Schemas["CrewView"];

const REFRESH_MS = 5000;

const by = (code: string) => ({ params: { path: { code } } });

/** Calls the crew together, or answers the call. */
function Gather({ crew: { code, open, member, table } }: { crew: Crew }) {
  const me = useMe();
  const mode = useMode(table);
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const [clock, setClock] = useState(table.turn_seconds);
  const gather = useMutation({
    async mutationFn() {
      await ensureSignedIn({ name, invite: code });
      return answer(api.POST("/api/v1/crews/{code}/gather", { ...by(code), body: { turn_seconds: clock } }));
    },
    onSuccess: ({ id }) => navigate(`/t/${id}`),
    onError: (error) => toast(error.message),
  });
  const playing = `${billing(table.ruleset).name}${mode ? `: ${mode.name}` : ""}`;
  const ready = !gather.isPending && Boolean(me || name.trim());
  if (open && table.id)
    return (
      <ActionBar>
        <ButtonLink variant="gold" arrow hint={playing} href={`/t/${table.id}`}>
          Go to the table
        </ButtonLink>
      </ActionBar>
    );
  if (!open && !member) return <p>No table is open. Keep this page up: it shows when a member calls the crew.</p>;
  return (
    <>
      {!open && mode && <ClockChoices mode={mode} value={clock} onChange={setClock} />}
      <ActionBar
        above={me === null && <NameField value={name} onChange={setName} onEnter={() => ready && gather.mutate()} />}
      >
        <Button
          variant="gold"
          arrow
          hint={open ? playing : "opens a table, then send them the link"}
          disabled={!ready}
          onClick={() => gather.mutate()}
        >
          {open ? "Take a seat" : "Call the crew"}
        </Button>
      </ActionBar>
    </>
  );
}

function Parting({ crew: { code, leader } }: { crew: Crew }) {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState<"leave" | "disband" | null>(null);
  const close = () => setAsking(null);
  const part = useMutation({
    mutationFn: (disband: boolean) =>
      answer(disband ? api.DELETE("/api/v1/crews/{code}", by(code)) : api.POST("/api/v1/crews/{code}/leave", by(code))),
    onSuccess: () => navigate("/crews"),
    onError: (error) => toast(error.message),
  });
  return (
    <div className="row">
      <Button onClick={() => setAsking("leave")}>Leave the crew</Button>
      {leader && <Button onClick={() => setAsking("disband")}>Disband it</Button>}
      {asking === "leave" && (
        <Confirm title="Leave the crew?" action="Leave" onClose={close} onConfirm={() => part.mutate(false)}>
          You come off its standings, until you finish another game with it.
        </Confirm>
      )}
      {asking === "disband" && (
        <Confirm title="Disband the crew?" action="Disband" onClose={close} onConfirm={() => part.mutate(true)}>
          Its link and its standings end for everyone. The games themselves stay.
        </Confirm>
      )}
    </div>
  );
}

/** Where a crew's link leads. */
export default function CrewPage({ code }: { code: string }) {
  const me = useMe();
  const origin = usePublicUrl();
  const { data, error, refetch } = useQuery({
    queryKey: ["crews", code],
    queryFn: () => answer(api.GET("/api/v1/crews/{code}", by(code))),
    gcTime: 0,
    refetchInterval: ({ state }) => !isRefusal(state.error) && REFRESH_MS,
  });
  return (
    <Page title="A crew">
      {isRefusal(error) ? (
        <Notice icon="treasure-map" title="No such crew">
          {error.message}
        </Notice>
      ) : data ? (
        <>
          <Headline>{data.name}</Headline>
          <Scoreboard title="Standings" games={data.games} standings={data.standings} />
          <CopyLink label="Crew link" url={`${origin}/crew/${code}`} />
          <Gather crew={data} />
          {data.member && <Parting crew={data} />}
        </>
      ) : error ? (
        <Failure error={error} retry={refetch} />
      ) : (
        <Loading />
      )}
      {me === null && (
        <Link className="link" href={`/account/sign-in?next=/crew/${code}`}>
          Have an account? Sign in
        </Link>
      )}
    </Page>
  );
}
