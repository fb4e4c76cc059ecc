import { useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { withNext } from "../account/navigation";
import { answer, api, isRefusal } from "../api/client";
import { billing } from "../games/catalogue";
import { ActionBar, Button, ButtonLink, Failure, Loading, Notice, Page, toast } from "../kit";
import { count } from "../lib/words";
import { CardGrid } from "./CardGrid";
import { useDeckChange } from "./queries";

export function SharedDeck({ code, hasAccount }: { code: string; hasAccount: boolean }) {
  const [here, navigate] = useLocation();
  const params = { path: { code } };
  const shared = useQuery({
    queryKey: ["shared-deck", code],
    queryFn: () => answer(api.GET("/api/v1/shared-decks/{code}", { params })),
  });
  const copy = useDeckChange(() => answer(api.POST("/api/v1/shared-decks/{code}/copy", { params })));
  const { data: deck, error } = shared;
  if (!deck) {
    return (
      <Page title="A shared deck">
        {!error && <Loading />}
        {error && !isRefusal(error) && <Failure error={error} retry={shared.refetch} />}
        {isRefusal(error) && (
          <Notice icon="treasure-map" title="This link is dead">
            The deck is no longer shared. Ask whoever sent it for a new link.
          </Notice>
        )}
      </Page>
    );
  }
  const keep = () =>
    copy.mutate(undefined, {
      onSuccess: ({ id }) => navigate(`/decks/${id}`),
      onError: ({ message }) => toast(message),
    });
  return (
    <Page title={deck.name} ruleset={deck.ruleset} wide>
      <div className="stack">
        {deck.description && <p>{deck.description}</p>}
        <p className="quiet">
          {count(deck.cards.length, "card")} for {billing(deck.ruleset).name}. Keep a copy to play or change it.
        </p>
      </div>
      <CardGrid cards={deck.cards} />
      <ActionBar>
        {hasAccount ? (
          <Button variant="gold" arrow disabled={copy.isPending} onClick={keep}>
            Keep a copy
          </Button>
        ) : (
          <ButtonLink variant="gold" arrow href={withNext("/account/sign-up", here)} hint="It takes an account">
            Keep a copy
          </ButtonLink>
        )}
      </ActionBar>
    </Page>
  );
}
