import { lazy, Suspense, useEffect } from "react";
import { Route, Switch } from "wouter";
import { useOpenGames, useOpenGamesFeed } from "./api/myGames";
import { Boundary } from "./kit/Boundary";
import { Button, ButtonLink } from "./kit/Button";
import { Messages } from "./kit/Messages";
import { Loading, Notice, Page, pageTitle } from "./kit/Page";
import { Home } from "./pages/Home";

const loadTablePage = () => import("./table/TablePage");
const TablePage = lazy(loadTablePage);
const ReplayPage = lazy(() => import("./table/ReplayPage"));
const NewTable = lazy(() => import("./pages/NewTable"));
const Join = lazy(() => import("./pages/Join").then(({ Join }) => ({ default: Join })));
const EnterCode = lazy(() => import("./pages/Join").then(({ EnterCode }) => ({ default: EnterCode })));
const SharedVariant = lazy(() => import("./pages/SharedVariant"));
const Tables = lazy(() => import("./pages/Tables"));
const Rules = lazy(() => import("./pages/Rules"));
const AccountRoutes = lazy(() => import("./account/AccountRoutes"));
const DeckRoutes = lazy(() => import("./decks/DeckRoutes"));
const DailyPage = lazy(() => import("./solo/DailyPage"));
const Career = lazy(() => import("./solo/Career"));
const Scrapbook = lazy(() => import("./solo/Scrapbook"));
const CrewPage = lazy(() => import("./evening/CrewPage"));
const CrewsPage = lazy(() => import("./evening/CrewsPage"));
const Credits = lazy(() => import("./pages/Credits"));

/** "(2) The Book Club · Heists": the count is of the tables that wait on me. */
function TabTitle() {
  useOpenGamesFeed();
  const waiting = useOpenGames().data?.filter(({ asks }) => asks !== null).length;
  const page = pageTitle.useValue();
  useEffect(() => {
    document.title = `${waiting ? `(${waiting}) ` : ""}${page && page !== "Heists" ? `${page} · ` : ""}Heists`;
  }, [waiting, page]);
  return null;
}

const broken = (
  <main className="screen">
    <Notice
      icon="broken-pottery"
      title="Something broke"
      action={
        <Button variant="gold" onClick={() => location.reload()}>
          Reload
        </Button>
      }
    >
      Your games are safe on the server. Reloading usually mends it.
    </Notice>
  </main>
);

export function App() {
  useEffect(() => {
    // Nearly every first tap leads to a table, so its code is fetched while the rest of that tap happens.
    const prefetch = () => loadTablePage().catch(() => {});
    document.addEventListener("pointerdown", prefetch, { once: true });
    return () => document.removeEventListener("pointerdown", prefetch);
  }, []);
  useEffect(() => {
    if (window.Notification?.permission !== "granted") return;
    import("./account/push").then(({ keepPushAlive }) => keepPushAlive()).catch(() => {});
  }, []);
  return (
    <Boundary fallback={broken}>
      <Suspense
        fallback={
          <main className="screen">
            <Loading />
          </main>
        }
      >
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/new">
            <NewTable key="new" />
          </Route>
          <Route path="/solo">
            <NewTable key="solo" solo />
          </Route>
          <Route path="/daily">
            <DailyPage />
          </Route>
          <Route path="/career/:job?">{({ job }) => <Career jobKey={job} />}</Route>
          <Route path="/scrapbook">
            <Scrapbook />
          </Route>
          <Route path="/join">
            <EnterCode />
          </Route>
          <Route path="/join/:code">{({ code }) => <Join code={code} />}</Route>
          <Route path="/t/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
          <Route path="/t/:id/replay">{({ id }) => <ReplayPage id={id} />}</Route>
          <Route path="/watch/:code">{({ code }) => <TablePage key={code} code={code} />}</Route>
          <Route path="/tv/:code/:key?">{({ code }) => <TablePage key={`tv${code}`} code={code} tv />}</Route>
          <Route path="/replay/:code">{({ code }) => <ReplayPage code={code} />}</Route>
          <Route path="/variant/:code">{({ code }) => <SharedVariant code={code} />}</Route>
          <Route path="/crew/:code">{({ code }) => <CrewPage key={code} code={code} />}</Route>
          <Route path="/crews">
            <CrewsPage />
          </Route>
          <Route path="/tables">
            <Tables />
          </Route>
          <Route path="/rules/:ruleset?">{({ ruleset }) => <Rules ruleset={ruleset} />}</Route>
          <Route path="/account/*?">
            <AccountRoutes />
          </Route>
          <Route path="/decks/*?">
            <DeckRoutes />
          </Route>
          <Route path="/credits">
            <Credits />
          </Route>
          <Route>
            <Page title="Heists">
              <Notice
                icon="treasure-map"
                title="Nothing to steal here"
                action={
                  <ButtonLink variant="gold" href="/">
                    Back to home
                  </ButtonLink>
                }
              >
                There is no page at this address.
              </Notice>
            </Page>
          </Route>
        </Switch>
      </Suspense>
      <TabTitle />
      <Messages />
    </Boundary>
  );
}
