import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { useOpenGames } from "../api/myGames";
import { useMe } from "../api/session";
import type { Summary } from "../api/types";
import { Button, ButtonLink, Failure, Loading, Notice, Page } from "../kit";
import { TableTicket } from "./TableTicket";

const HISTORY_PAGE = 20;

function Section({ title, games = [] }: { title: string; games?: Summary[] }) {
  if (games.length === 0) return null;
  return (
    <section className="stack">
      <h2>{title}</h2>
      <ul className="stack">
        {games.map((game) => (
          <li key={game.id}>
            <TableTicket game={game} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function NoTables() {
  return (
    <Notice
      icon="poker-hand"
      title="A clean record"
      action={
        <ButtonLink variant="gold" href="/new">
          New table
        </ButtonLink>
      }
    >
      You have not played here yet.
    </Notice>
  );
}

function Lists() {
  const open = useOpenGames();
  const left = useQuery({
    queryKey: ["games", "left"],
    queryFn: () => answer(api.GET("/api/v1/games", { params: { query: { left: true } } })),
  });
  const putAway = useQuery({
    queryKey: ["games", "put away"],
    queryFn: () => answer(api.GET("/api/v1/games", { params: { query: { status: "put_away" } } })),
  });
  const history = useInfiniteQuery({
    queryKey: ["games", "finished"],
    queryFn: ({ pageParam: offset }) =>
      answer(api.GET("/api/v1/games", { params: { query: { status: "finished", limit: HISTORY_PAGE, offset } } })),
    initialPageParam: 0,
    getNextPageParam: ({ next }, pages) => (next ? pages.length * HISTORY_PAGE : null),
  });
  const lists = [open, left, putAway, history];
  const failed = lists.find(({ error }) => error);
  if (failed?.error)
    return (
      <Failure
        error={failed.error}
        retry={() => {
          for (const list of lists) list.refetch();
        }}
      />
    );
  if (!open.data || !left.data || !putAway.data || !history.data) return <Loading />;
  const finished = history.data.pages.flatMap(({ results }) => results);
  if (open.data.length + left.data.results.length + putAway.data.results.length + finished.length === 0)
    return <NoTables />;
  return (
    <>
      <Section title="Your move" games={open.data.filter(({ asks }) => asks !== null)} />
      <Section title="Waiting on others" games={open.data.filter(({ asks }) => asks === null)} />
      <Section title="Seats kept for you" games={left.data.results} />
      <Section title="Put away" games={putAway.data.results} />
      <Section title="Past jobs" games={finished} />
      {history.hasNextPage && (
        <Button disabled={history.isFetchingNextPage} onClick={() => history.fetchNextPage()}>
          Show older games
        </Button>
      )}
    </>
  );
}

export default function Tables() {
  return <Page title="All tables">{useMe() === null ? <NoTables /> : <Lists />}</Page>;
}
