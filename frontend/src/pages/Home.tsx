import clsx from "clsx";
import { Link } from "wouter";
import { useOpenGames } from "../api/myGames";
import { useMe } from "../api/session";
import chase from "../art/chase.svg";
import logo from "../art/logo-ink.svg";
import { billing, RULESET_KEYS } from "../games/catalogue";
import { Avatar } from "../kit/Avatar";
import { Button, ButtonLink } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { useTitle } from "../kit/Page";
import { Headline } from "../kit/Paper";
import { ActionBar, Stage } from "../kit/Stage";
import { count } from "../lib/words";
import { useOpenTable } from "../setup/openTable";
import { HomeTickets } from "../solo/HomeTickets";
import { TableTicket } from "./TableTicket";
import "../setup/Pickers.css";
import "./Home.css";

const QUICK_GAME = { ruleset: "larceny", options: { chief: "ai", ai_waits: true }, bots: 3 };
const OTHER_TABLES_SHOWN = 2;

function MyTables() {
  const { data: games = [], error } = useOpenGames();
  const mine = games.filter(({ asks }) => asks !== null);
  const others = games.filter(({ asks }) => asks === null);
  const shown = mine.length > 0 ? mine : others.slice(0, OTHER_TABLES_SHOWN);
  const more = games.length - shown.length;
  if (games.length === 0) return error && <p className="warning">Your tables did not load. {error.message}</p>;
  return (
    <section className="home-section">
      <div className="spread">
        <Headline>{mine.length > 0 ? "Your move" : "Your tables"}</Headline>
        {mine.length > 1 && <p className="quiet">{mine.length} tables, most urgent first</p>}
      </div>
      <ul className="stack">
        {shown.map((game) => (
          <li key={game.id}>
            <TableTicket game={game} urgent={game === mine[0]} />
          </li>
        ))}
      </ul>
      {more > 0 && (
        <Link className="link quiet" href="/tables">
          <Icon name="hourglass" /> {count(more, "more is", "more are")} waiting on others
        </Link>
      )}
    </section>
  );
}

export function Home() {
  const me = useMe();
  const waited = useOpenGames().data?.some(({ asks }) => asks !== null);
  const { open, busy } = useOpenTable();
  useTitle("");
  return (
    <main className="screen home">
      <Stage>
        <header className={clsx("home-title on-red", me === null && "home-signed-out")}>
          <h1>
            <img src={logo} alt="Heists" />
          </h1>
          <p>
            Bad plans.
            <br />
            Good company.
          </p>
          <img className="home-chase" src={chase} alt="" />
          {me && (
            <Link className="home-account" href="/account" aria-label={`Your account, ${me.name}`}>
              <Avatar who={me} size={44} />
            </Link>
          )}
          {me === null && (
            <ButtonLink className="home-account" href="/account/sign-in">
              Sign in
            </ButtonLink>
          )}
        </header>
        <div className="home-lists">
          <MyTables />
          <HomeTickets />
          <section className="home-section">
            <div className="spread">
              <Headline>Pick a job</Headline>
              <p className="quiet">Any game, solo</p>
            </div>
            <ul className="home-games">
              {RULESET_KEYS.map((key) => (
                <li key={key}>
                  <Link className="game-tile pickable" href={`/solo?game=${key}`} data-ruleset={key}>
                    <span className="game-tile-art">
                      <Icon name={billing(key).icon} />
                    </span>
                    <b>{billing(key).name}</b>
                    <span className="home-blurb">{billing(key).blurb}</span>
                  </Link>
                </li>
              ))}
            </ul>
          </section>
          <nav className="home-links quiet" aria-label="More">
            {me && (
              <Link className="link" href="/tables">
                All tables
              </Link>
            )}
            {me && (
              <Link className="link" href="/scrapbook">
                Scrapbook
              </Link>
            )}
            {me && (
              <Link className="link" href="/crews">
                My crews
              </Link>
            )}
            <Link className="link" href="/decks">
              My decks
            </Link>
            <Link className="link" href="/rules">
              Rules
            </Link>
            <Link className="link" href="/credits">
              Credits
            </Link>
          </nav>
        </div>
        <ActionBar
          above={
            <>
              <ButtonLink icon="poker-hand" href="/new">
                New table
              </ButtonLink>
              <ButtonLink icon="key" href="/join">
                Enter a code
              </ButtonLink>
            </>
          }
        >
          <Button
            variant={waited ? "paper" : "gold"}
            icon="spy"
            hint="AI rivals, no waiting"
            disabled={busy}
            onClick={() => open({ game: QUICK_GAME, start: true })}
          >
            Play solo
          </Button>
        </ActionBar>
      </Stage>
    </main>
  );
}
