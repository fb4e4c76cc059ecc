import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { answer, api } from "../api/client";
import { ActionBar, Avatar, Button, ButtonLink, Confirm, Icon, Stamp } from "../kit";
import { leaveThisBrowser } from "./leaving";
import { withNext } from "./navigation";
import { AccountPage, showError } from "./Panel";
import type { User } from "./queries";
import { zoneName } from "./timeZones";

interface RowProps {
  href: string;
  icon: string;
  title: string;
  children: ReactNode;
  /** It is not a screen of the SPA. */
  outside?: boolean;
}

function Row({ href, icon, title, children, outside }: RowProps) {
  const Anchor = outside ? "a" : Link;
  return (
    <li>
      <Anchor href={href} className="account-row on-paper">
        <span className="account-row-icon">
          <Icon name={icon} />
        </span>
        <span className="account-row-words">
          <b>{title}</b> <span className="quiet">{children}</span>
        </span>
        <Icon name="arrow" />
      </Anchor>
    </li>
  );
}

export function Dossier({ me }: { me: User }) {
  const [asking, setAsking] = useState(false);
  const signOut = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/auth/logout")).then(leaveThisBrowser),
    onError: showError,
  });
  return (
    <AccountPage title="Your file" back="/">
      <div className="account-card">
        <Avatar who={me} size={84} />
        <div>
          <span className="label">Known as</span>
          <bdi className="account-card-name">{me.name}</bdi>
          {me.is_guest ? <Stamp small>Guest</Stamp> : <bdi className="typed">{me.username}</bdi>}
        </div>
      </div>
      <ul className="stack">
        <Row href="/account/profile" icon="domino-mask" title="Profile">
          Name, avatar and time zone ({zoneName(me.time_zone)})
        </Row>
        <Row href="/tables" icon="poker-hand" title="All tables">
          Games under way, and past results
        </Row>
        <Row href="/decks" icon="quill-ink" title="My decks">
          Cards of your own, to deal at your tables
        </Row>
        <Row href="/account/notices" icon="ringing-bell" title="Notices">
          Hear when it is your move
        </Row>
        {me.is_guest ? (
          <Row href="/account/seat-link" icon="key" title="Private link">
            Take your seats to another device
          </Row>
        ) : (
          <>
            <Row href="/account/email" icon="envelope" title="Email">
              {me.email ? `${me.email}${me.email_confirmed ? "" : " (not confirmed)"}` : "None yet"}
            </Row>
            <Row href="/account/password" icon="padlock" title="Password">
              Change it
            </Row>
          </>
        )}
        <Row href="/account/tokens" icon="gears" title="API tokens">
          For your own scripts and clients
        </Row>
        <Row href="/api/v1/me/export" outside icon="briefcase" title="Download my data">
          Your account and games, as JSON
        </Row>
        {me.is_staff && (
          <Row href="/admin/" outside icon="card-draw" title="Admin">
            Decks, cards and people
          </Row>
        )}
      </ul>
      <div className="account-links">
        {me.is_guest && (
          <Link className="link" href="/account/sign-in">
            Sign in
          </Link>
        )}
        <Button disabled={signOut.isPending} onClick={() => (me.is_guest ? setAsking(true) : signOut.mutate())}>
          Sign out
        </Button>
        <Link className="link" href="/account/delete">
          Delete my account
        </Link>
      </div>
      {me.is_guest && (
        <ActionBar>
          <ButtonLink href={withNext("/account/sign-up", "/account")} variant="gold" arrow hint="Keeps all your tables">
            Create an account
          </ButtonLink>
        </ActionBar>
      )}
      {asking && (
        <Confirm title="Sign out?" action="Sign out" onConfirm={signOut.mutate} onClose={() => setAsking(false)}>
          A guest has no password. Without your private link, you cannot get back to your tables.
        </Confirm>
      )}
    </AccountPage>
  );
}
