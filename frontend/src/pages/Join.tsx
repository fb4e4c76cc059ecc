import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, Redirect, useLocation, useSearchParams } from "wouter";
import { ApiError, answer, api, isRefusal } from "../api/client";
import { ensureSignedIn, useMe } from "../api/session";
import type { Schemas } from "../api/types";
import { billing } from "../games/catalogue";
import {
  ActionBar,
  Avatar,
  Button,
  ButtonLink,
  Failure,
  Headline,
  Icon,
  Loading,
  Name,
  Notice,
  Page,
  TextField,
  toast,
} from "../kit";
import { TableFacts } from "../setup/TableFacts";
import { NameField } from "./NameField";
import { SeatBack } from "./SeatBack";
import "./Join.css";

const readInvite = (code: string) => answer(api.GET("/api/v1/invites/{code}", { params: { path: { code } } }));

export function EnterCode() {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  // A pasted link will do as well as its code.
  const code = typed.replace(/.*\/join\//, "").replace(/[^a-z\d]/gi, "");
  const find = useMutation({ mutationFn: readInvite, onSuccess: (invite) => navigate(`/join/${invite.code}`) });
  return (
    <Page title="Enter a code">
      <form
        id="code"
        className="code-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (code) find.mutate(code);
        }}
      >
        <span className="notice-icon">
          <Icon name="key" />
        </span>
        <TextField
          label="The table’s code"
          hint="It is on the host’s screen. Case and spaces do not matter."
          placeholder="K7M2 QXRT"
          autoFocus
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          value={typed}
          error={find.error?.message}
          onChange={(event) => setTyped(event.target.value)}
        />
      </form>
      <ActionBar>
        <Button variant="gold" arrow type="submit" form="code" disabled={!code || find.isPending}>
          Find the table
        </Button>
      </ActionBar>
    </Page>
  );
}

function Invitation({ invite, children }: { invite: Schemas["Invitation"]; children: ReactNode }) {
  const me = useMe();
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const { code } = invite;
  const nameFault = (error: Error | null) => (error instanceof ApiError ? error.errors.name : undefined);
  const join = useMutation({
    async mutationFn() {
      await ensureSignedIn({ name, invite: code });
      return answer(api.POST("/api/v1/invites/{code}/join", { params: { path: { code } } }));
    },
    onSuccess: ({ id }) => navigate(`/t/${id}`, { replace: true }),
    onError(error) {
      if (!nameFault(error)) toast(error.message);
    },
  });
  const ready = !join.isPending && Boolean(me || name.trim());
  const game = billing(invite.ruleset);
  const host = invite.seats.find(({ seat }) => seat === invite.host);
  return (
    <>
      {children}
      <div className="sheet invitation stack on-paper">
        <span className="invitation-seal">
          <Icon name={game.icon} />
        </span>
        <p className="label">
          {game.name} · {invite.variant.name}
        </p>
        <Headline>{invite.name || `${host?.name}’s table`}</Headline>
        <TableFacts table={invite} />
        <ul className="row" aria-label="Players">
          {invite.seats.map((seat) => (
            <li key={seat.seat} className="invitation-seat">
              <Avatar who={seat} /> <Name who={seat} />
            </li>
          ))}
        </ul>
        {invite.refusal_detail ? (
          <p className="warning">{invite.refusal_detail}</p>
        ) : (
          invite.status !== "lobby" &&
          !invite.game && (
            <p>
              <b>The game is under way, and there is room for you.</b>
            </p>
          )
        )}
      </div>
      {me === null && (
        <Link className="link" href={`/account/sign-in?next=/join/${code}`}>
          Have an account? Sign in
        </Link>
      )}
      {invite.refusal ? (
        <ActionBar>
          <ButtonLink variant="paper" href="/">
            Back to home
          </ButtonLink>
        </ActionBar>
      ) : (
        <ActionBar
          above={
            me === null && (
              <NameField
                value={name}
                onChange={setName}
                error={nameFault(join.error)}
                onEnter={() => ready && join.mutate()}
              />
            )
          }
        >
          <Button
            variant="gold"
            arrow
            hint={me ? `as ${me.name}` : !name.trim() && "once you give a name"}
            disabled={!ready}
            onClick={() => join.mutate()}
          >
            {invite.game ? "Keep my new seat" : "Take a seat"}
          </Button>
        </ActionBar>
      )}
    </>
  );
}

const REFRESH_MS = 3000;

export function Join({ code }: { code: string }) {
  const wantsSeatBack = useSearchParams()[0].has("back");
  const [asked, setAsked] = useState(false);
  const {
    data: invite,
    error,
    refetch,
  } = useQuery({
    queryKey: ["invite", code],
    queryFn: () => readInvite(code),
    gcTime: 0,
    refetchInterval: ({ state }) => state.status === "success" && REFRESH_MS,
  });
  const claimed = invite?.seats.find(({ seat }) => seat === invite.claimed);
  if (invite?.game && !claimed && (asked || !wantsSeatBack)) return <Redirect replace to={`/t/${invite.game}`} />;
  return (
    <Page title="You are invited" ruleset={invite?.ruleset}>
      {isRefusal(error) ? (
        <Notice
          icon="padlock"
          title="Wrong combination"
          action={
            <ButtonLink variant="gold" href="/join">
              Enter a code
            </ButtonLink>
          }
        >
          {error.message}
        </Notice>
      ) : claimed ? (
        <Notice icon="key" title="Asking the host">
          The host has been asked to hand you {claimed.name}’s seat. Tell them that it is you, and keep this page open.
        </Notice>
      ) : invite ? (
        <Invitation invite={invite}>
          {asked && (
            <p className="warning" role="alert">
              The host did not hand that seat over.
            </p>
          )}
          <SeatBack invite={invite} code={code} open={wantsSeatBack && !asked} onAsked={() => setAsked(true)} />
        </Invitation>
      ) : error ? (
        <Failure error={error} retry={refetch} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}
