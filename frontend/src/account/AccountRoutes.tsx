import { useQuery } from "@tanstack/react-query";
import type { ComponentType } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { meQuery } from "../api/session";
import { Failure, Loading, Page } from "../kit";
import { ChangeEmail, ChangePassword } from "./Credentials";
import { DeleteAccount } from "./DeleteAccount";
import { Dossier } from "./Dossier";
import { ConfirmEmail, ResetPassword, RestoreSeat, Unsubscribe } from "./LinkPages";
import { Notices } from "./Notices";
import { withNext } from "./navigation";
import { Profile } from "./Profile";
import type { User } from "./queries";
import { SeatLink } from "./SeatLink";
import { ForgotPassword, SignIn, SignUp } from "./SignIn";
import { Tokens } from "./Tokens";
import "./account.css";

const OPEN_PAGES: Record<string, ComponentType<{ me: User | null }>> = {
  "/account/sign-in": SignIn,
  "/account/sign-up": SignUp,
  "/account/forgot": ForgotPassword,
  "/account/reset": ResetPassword,
  "/account/confirm": ConfirmEmail,
  "/account/restore": RestoreSeat,
  "/account/unsubscribe": Unsubscribe,
};

const OWN_PAGES: Record<string, ComponentType<{ me: User }>> = {
  "/account": Dossier,
  "/account/profile": Profile,
  "/account/notices": Notices,
  "/account/email": ChangeEmail,
  "/account/password": ChangePassword,
  "/account/seat-link": SeatLink,
  "/account/tokens": Tokens,
  "/account/delete": DeleteAccount,
};

export default function AccountRoutes() {
  // Always fresh, because an address is often confirmed in another tab.
  const { data: me, error, refetch } = useQuery({ ...meQuery, staleTime: 0 });
  const [here] = useLocation();
  if (me === undefined) {
    return <Page title="Account">{error ? <Failure error={error} retry={refetch} /> : <Loading />}</Page>;
  }
  return (
    <Switch>
      {Object.entries(OPEN_PAGES).map(([path, Screen]) => (
        <Route key={path} path={path}>
          <Screen me={me} />
        </Route>
      ))}
      {Object.entries(OWN_PAGES).map(([path, Screen]) => (
        <Route key={path} path={path}>
          {me ? <Screen me={me} /> : <Redirect replace to={withNext("/account/sign-in", here)} />}
        </Route>
      ))}
      <Redirect replace to="/account" />
    </Switch>
  );
}
