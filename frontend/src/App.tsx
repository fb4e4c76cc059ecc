import { Route, Switch } from "wouter";
import { Notice, Page } from "./kit";
import { Messages } from "./kit/Messages";

export function App() {
  return (
    <>
      <Switch>
        <Route>
          <Page title="Heists">
            <Notice icon="treasure-map" title="Nothing here" />
          </Page>
        </Route>
      </Switch>
      <Messages />
    </>
  );
}
