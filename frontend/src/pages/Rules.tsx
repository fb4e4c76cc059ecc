import { useLocation } from "wouter";
import { useGame } from "../games";
import { billing, RULESET_KEYS } from "../games/catalogue";
import { ActionBar, ButtonLink, Choices, Loading, Page } from "../kit";

export default function Rules({ ruleset = "larceny" }: { ruleset?: string }) {
  const [, navigate] = useLocation();
  const game = useGame(ruleset);
  const games = RULESET_KEYS.map((key) => ({ value: key, label: billing(key).name }));
  return (
    <Page title="The rules" ruleset={ruleset}>
      <Choices
        label="The game"
        options={games}
        value={ruleset}
        onChange={(key) => navigate(`/rules/${key}`, { replace: true })}
      />
      {game ? (
        <article className="sheet prose on-paper">
          <game.Rules />
        </article>
      ) : (
        <Loading />
      )}
      <ActionBar>
        <ButtonLink variant="gold" arrow href={`/solo?game=${ruleset}`}>
          Try it solo
        </ButtonLink>
      </ActionBar>
    </Page>
  );
}
