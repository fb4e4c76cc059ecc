import { isRefusal } from "../api/client";
import { useMode } from "../api/rulesets";
import { type NamedVariant, useSharedVariant } from "../api/variants";
import { billing } from "../games/catalogue";
import { ActionBar, ButtonLink, Failure, Headline, Loading, Notice, Page } from "../kit";
import { KeepVariant } from "../setup/KeepVariant";

function Sheet({ shared }: { shared: NamedVariant }) {
  const mode = useMode(shared);
  return (
    <div className="sheet stack on-paper">
      <p className="label">
        {billing(shared.ruleset).name} · {shared.min_seats}–{shared.max_seats} players
      </p>
      <Headline>{shared.name}</Headline>
      <p className="typed">{shared.variant.rules}</p>
      {mode && <KeepVariant mode={mode} draft={shared} />}
      <ActionBar above={<ButtonLink href={`/solo?variant=${shared.code}`}>Try it solo</ButtonLink>}>
        <ButtonLink variant="gold" arrow href={`/new?variant=${shared.code}`}>
          Play it with friends
        </ButtonLink>
      </ActionBar>
    </div>
  );
}

/** Where a variant's link leads. */
export default function SharedVariant({ code }: { code: string }) {
  const { data, error, refetch } = useSharedVariant(code);
  return (
    <Page title="A house variant" ruleset={data?.ruleset}>
      {isRefusal(error) ? (
        <Notice icon="treasure-map" title="No such variant">
          The link is wrong, or its maker no longer keeps it.
        </Notice>
      ) : data ? (
        <Sheet shared={data} />
      ) : error ? (
        <Failure error={error} retry={refetch} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}
