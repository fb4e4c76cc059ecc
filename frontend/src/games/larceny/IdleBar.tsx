import { ActionBar, Button, Choices, Dialog, TextArea } from "../../kit";
import { choiceField, findAction, textField, useDraft, useMove, useWords, Waiting } from "../../table";
import { useLarceny } from "./types";

function DetailDialog({ onClose }: { onClose: () => void }) {
  const { view, table } = useLarceny();
  const { play, pending } = useMove();
  const action = findAction(view, "add_detail");
  const options = choiceField(action, "card")?.options ?? [];
  const [chosen, setCard] = useDraft("detail:card", "", table.round);
  const card = (options.find(({ value }) => value === chosen) ?? options.at(-1))?.value;
  const [detail, setDetail] = useWords("detail", table.round);

  async function add() {
    if (!card || !(await play("add_detail", { card: [card], detail }))) return;
    setDetail("");
    onClose();
  }

  return (
    <Dialog
      title="Add a detail"
      onClose={onClose}
      footer={
        <Button variant="gold" disabled={pending || !detail.trim()} onClick={add}>
          Tell the Crew
        </Button>
      }
    >
      <Choices label="About" options={options} value={card} onChange={setCard} />
      <TextArea
        label="What the Crew should know"
        maxLength={textField(action, "detail")?.max}
        value={detail}
        onChange={setDetail}
      />
    </Dialog>
  );
}

/** The bar of someone who is not waited for, but may still take a play back or add a detail. */
export function IdleBar() {
  const { view } = useLarceny();
  const { play, pending } = useMove();
  const [detailing, setDetailing] = useDraft("detailing", false);
  const [takeBack, detail] = [findAction(view, "take_back"), findAction(view, "add_detail")];
  const sendIn = findAction(view, "send_in");
  if (!takeBack && !detail && !sendIn) return null;
  return (
    <ActionBar>
      {!sendIn && <Waiting />}
      {takeBack && (
        <Button disabled={pending} onClick={() => play("take_back")}>
          {takeBack.label}
        </Button>
      )}
      {detail && <Button onClick={() => setDetailing(true)}>Add a detail</Button>}
      {sendIn && (
        <Button variant="gold" disabled={pending} onClick={() => play(sendIn.name)}>
          {sendIn.label}
        </Button>
      )}
      {detail && detailing && <DetailDialog onClose={() => setDetailing(false)} />}
    </ActionBar>
  );
}
