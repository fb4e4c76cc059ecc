import { useQuery } from "@tanstack/react-query";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { withNext } from "../account/navigation";
import { meQuery } from "../api/session";
import { ButtonLink, Failure, Loading, Notice, Page } from "../kit";
import { DeckPage } from "./DeckPage";
import { MyDecks } from "./MyDecks";
import { SharedDeck } from "./SharedDeck";
import "./decks.css";

function AccountNeeded() {
  const [here] = useLocation();
  return (
    <Page title="My decks">
      <Notice
        icon="card-draw"
        title="Your own jokes"
        action={
          <>
            <ButtonLink variant="gold" href={withNext("/account/sign-up", here)}>
              Make an account
            </ButtonLink>
            <ButtonLink href={withNext("/account/sign-in", here)}>Sign in</ButtonLink>
          </>
        }
      >
        Write cards or paste a list, and deal them at your tables. An account keeps them safe.
      </Notice>
    </Page>
  );
}

export default function DeckRoutes() {
  const { data: me, error, refetch } = useQuery(meQuery);
  if (me === undefined) {
    return <Page title="My decks">{error ? <Failure error={error} retry={refetch} /> : <Loading />}</Page>;
  }
  const hasAccount = me !== null && !me.is_guest;
  return (
    <Switch>
      <Route path="/decks/shared/:code">{({ code }) => <SharedDeck code={code} hasAccount={hasAccount} />}</Route>
      {!hasAccount && <Route component={AccountNeeded} />}
      <Route path="/decks" component={MyDecks} />
      <Route path="/decks/:id">{({ id }) => <DeckPage key={id} id={Number(id)} />}</Route>
      <Redirect replace to="/decks" />
    </Switch>
  );
}
