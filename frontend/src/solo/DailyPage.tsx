import { ActionBar, Button, Note, Page } from "../kit";
import { Poster } from "./Chief";
import { useDaily, useStart } from "./queries";

/** Where a pasted result leads. Opening a link must not spend anyone's one try. */
export default function DailyPage() {
  const { data: daily } = useDaily();
  const { startDaily, busy } = useStart();
  return (
    <Page title="The daily heist" ruleset="larceny">
      {daily && <Poster who={daily.chief} as="h2" />}
      <Note taped>
        Three rounds of Larceny, in about three minutes. Everyone gets the same Chief and the same cards, so it is all
        in how you tell it. You have one try, and there is a new heist at midnight UTC.
      </Note>
      <ActionBar>
        <Button variant="gold" arrow disabled={busy} onClick={startDaily}>
          {daily?.share ? "See your result" : daily?.game ? "Carry on" : "Play today’s heist"}
        </Button>
      </ActionBar>
    </Page>
  );
}
