import clsx from "clsx";
import { type ReactNode, useLayoutEffect } from "react";
import { Link } from "wouter";
import { billing } from "../games/catalogue";
import { ButtonLink, Icon } from "../kit";
import { createStore } from "../lib/store";
import { countdown, duration, useSecondsLeft } from "../lib/time";
import { useTable } from "./context";
import "./Header.css";

const HURRY_SECONDS = 15;

function Countdown({ deadline, mine }: { deadline: string; mine: boolean }) {
  const seconds = useSecondsLeft(deadline);
  return (
    <span
      className={clsx("clock", mine && "clock-mine", mine && seconds <= HURRY_SECONDS && "clock-hurry")}
      role="timer"
      aria-label={`${mine ? "You have" : "They have"} ${duration(seconds)} left`}
    >
      <Icon name="clock" /> {countdown(seconds)}
    </span>
  );
}

/** My deadline, or else the next one at the table. */
export function Clock() {
  const { view } = useTable();
  const mine = view.seats.find(({ seat }) => seat === view.you)?.due_at;
  const deadline = mine ?? view.seats.flatMap(({ due_at }) => due_at ?? []).sort()[0];
  return deadline ? <Countdown deadline={deadline} mine={Boolean(mine)} /> : null;
}

const ownSubtitle = createStore<string | undefined>(undefined);

/** Replaces the header's subtitle, for a table that is showing something other than the present. */
export function useSubtitle(subtitle: string | undefined): void {
  useLayoutEffect(() => {
    ownSubtitle.set(subtitle);
    return () => ownSubtitle.set(undefined);
  }, [subtitle]);
}

export function Header({ subtitle, back = "/", children }: { subtitle: string; back?: string; children?: ReactNode }) {
  const { view } = useTable();
  const own = ownSubtitle.useValue();
  return (
    <header className="table-header">
      <ButtonLink className="table-back" href={back} variant="bare" icon="back" label="Back" />
      <Link className="table-logo" href="/">
        <img src="/logo.svg" alt="Heists home" />
      </Link>
      <div className="table-title">
        <h1 className="ellipsis">{billing(view.ruleset).name}</h1>
        <p>
          {view.name && <bdi className="table-name ellipsis">{view.name}</bdi>}
          <span className="ellipsis">{own ?? subtitle}</span>
        </p>
      </div>
      {children}
    </header>
  );
}
