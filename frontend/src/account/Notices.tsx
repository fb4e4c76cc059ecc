import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { answer, api, queryClient } from "../api/client";
import type { Schemas } from "../api/types";
import { Failure, Loading, Switch, TextField } from "../kit";
import { Unconfirmed } from "./Credentials";
import { withNext } from "./navigation";
import { AccountPage, Lead, Section, showError } from "./Panel";
import { type PushState, pushState, turnPushOff, turnPushOn } from "./push";
import { type User, useAccountOptions } from "./queries";
import { zoneName } from "./timeZones";

type Settings = Schemas["NoticeSettings"];

interface SettingsProps {
  me: User;
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
}

const queryKey = ["account", "notices"];

const KINDS = [
  { key: "your_move", label: "It is my move" },
  { key: "warning", label: "Time is running out", hint: "When a fifth of it is left." },
  { key: "game_over", label: "A game has ended" },
] as const;

const WHY_NO_PUSH: Partial<Record<PushState, string>> = {
  blocked: "This browser blocks notifications from Heists. Allow them in its site settings, then come back.",
  insecure: "Push needs an https address, which this server does not have.",
  unsupported: "This browser has no push. On an iPhone or iPad, tap Share, then Add to Home Screen, and open it there.",
};

export function Notices({ me }: { me: User }) {
  const { data, error, refetch } = useQuery({ queryKey, queryFn: () => answer(api.GET("/api/v1/me/notices")) });
  return (
    <AccountPage title="Notices">
      <Lead icon="ringing-bell">We tell you when a table needs you, unless you are already there.</Lead>
      {data ? <Choices me={me} saved={data} /> : error ? <Failure error={error} retry={refetch} /> : <Loading />}
    </AccountPage>
  );
}

/** A switch moves at once and is saved behind it, one change after another. A refusal puts it back. */
function Choices({ me, saved }: { me: User; saved: Settings }) {
  const [unsaved, setUnsaved] = useState<Partial<Settings>>({});
  const save = useMutation({
    scope: { id: "notices" },
    mutationFn: (body: Partial<Settings>) => answer(api.PATCH("/api/v1/me/notices", { body })),
    onSuccess: (settings) => queryClient.setQueryData(queryKey, settings),
    onError: (error) => {
      setUnsaved({});
      showError(error);
    },
  });
  const settings = { ...saved, ...unsaved };
  const change = (changes: Partial<Settings>) => {
    setUnsaved({ ...unsaved, ...changes });
    save.mutate(changes);
  };
  return (
    <>
      <Section title="How">
        <Push />
        <Mail me={me} settings={settings} change={change} />
      </Section>
      <Section title="When">
        {KINDS.map(({ key, ...words }) => (
          <Switch key={key} {...words} checked={settings[key]} onChange={(on) => change({ [key]: on })} />
        ))}
        <QuietHours me={me} settings={settings} change={change} />
      </Section>
    </>
  );
}

function Push() {
  const { data: state, refetch } = useQuery({ queryKey: ["account", "push"], queryFn: pushState });
  const turn = useMutation({
    mutationFn: (on: boolean) => (on ? turnPushOn() : turnPushOff()),
    onError: showError,
    onSettled: () => refetch(),
  });
  const why = state && WHY_NO_PUSH[state];
  if (why) return <Closed label="Push on this device">{why}</Closed>;
  return (
    <Switch
      label="Push on this device"
      checked={turn.isPending ? turn.variables : state === "on"}
      onChange={(on) => turn.isPending || turn.mutate(on)}
    />
  );
}

function Mail({ me, settings, change }: SettingsProps) {
  const sendsMail = useAccountOptions().data?.sends_mail ?? true;
  if (!sendsMail) return <Closed label="Mail">This server is not set up to send mail.</Closed>;
  if (!me.email) {
    return (
      <Closed label="Mail">
        {me.is_guest ? (
          <Link href={withNext("/account/sign-up", "/account/notices")}>Create an account with an address</Link>
        ) : (
          <Link href="/account/email">Add an address</Link>
        )}{" "}
        to get mail.
      </Closed>
    );
  }
  return (
    <>
      <Switch label="Mail" hint={me.email} checked={settings.mail} onChange={(mail) => change({ mail })} />
      {!me.email_confirmed && <Unconfirmed email={me.email} />}
    </>
  );
}

function QuietHours({ me, settings: { quiet_from, quiet_until }, change }: SettingsProps) {
  return (
    <>
      <Switch
        label="Quiet hours"
        hint="Notices wait until they end. The clock does not."
        checked={quiet_from !== null}
        onChange={(on) => change({ quiet_from: on ? "22:00" : null, quiet_until: on ? "08:00" : null })}
      />
      {quiet_from && quiet_until && (
        <>
          <div className="account-hours">
            <TimeField label="From" value={quiet_from} onChange={(time) => change({ quiet_from: time })} />
            <TimeField label="Until" value={quiet_until} onChange={(time) => change({ quiet_until: time })} />
          </div>
          <p className="quiet">
            In your time zone, <Link href="/account/profile">{zoneName(me.time_zone)}</Link>.
          </p>
        </>
      )}
    </>
  );
}

/** Saved on leaving the field, since typing a time passes through others. */
function TimeField({ label, value, onChange }: { label: string; value: string; onChange: (time: string) => void }) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      label={label}
      type="time"
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={() => {
        if (typed) onChange(typed);
        setTyped(undefined);
      }}
    />
  );
}

function Closed({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <b>{label}</b>
      <p className="quiet">{children}</p>
    </div>
  );
}
