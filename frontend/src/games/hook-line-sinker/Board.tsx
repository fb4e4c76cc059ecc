import clsx from "clsx";
import { CardBack, Chip, useQuestion } from "../../kit";
import { useNumberKeys } from "../../lib/keys";
import { Who } from "../../table";
import { ConCard, Tally, worth } from "./Cons";
import { timeLeft } from "./clock";
import { handSpot, knownCards, knownInHand, spotName, spotOf, whose } from "./places";
import { SwapArrow } from "./SwapArrow";
import type { ConView, Lying } from "./types";
import type { TurnDraft } from "./useTurn";

const KNOWN = ["You know none of them.", "You know one of three.", "You know two of three.", "You know all three."];

interface BoardProps {
  view: ConView;
  /** The cards or hand that a move is about: the viewer's picks, or a rival's. */
  marked: readonly string[];
  /** Given while the viewer may pick. */
  turn?: TurnDraft;
}

/** What a tap on this card picks. A Peek takes a whole hand. */
function targetOf(turn: TurnDraft | undefined, spot: string, seat: number | null): string | undefined {
  return [spot, ...(seat === null ? [] : [handSpot(seat)])].find((target) => turn?.canPick(target));
}

const spotsOf = (seat: number | null, cards: readonly Lying[]) =>
  cards.map((card, index) => ({
    card,
    seat,
    spot: spotOf({ zone: seat === null ? "commons" : "hand", seat, position: index + 1 }),
  }));

function Cards({ view, marked, turn, seat, cards }: BoardProps & { seat: number | null; cards: readonly Lying[] }) {
  const known = knownCards(view.table.notebook);
  const roomy = seat === null || seat === view.you;
  const handMarked = seat !== null && marked.includes(handSpot(seat));
  return (
    <ul className={clsx("hls-cards", handMarked && "hls-cards-marked")}>
      {spotsOf(seat, cards).map(({ card, spot }) => {
        const target = targetOf(turn, spot, seat);
        const pickable = {
          selected: handMarked || marked.includes(spot),
          onSelect: target ? () => turn?.pick(target) : undefined,
        };
        const note = known.get(spot);
        return (
          <li key={spot} data-spot={spot}>
            {card.side === "front" ? (
              <ConCard key={card.id} con={card} size="fill" className="flip" {...pickable} />
            ) : (
              <>
                <CardBack
                  name={note ? `${spotName(view, spot)} (${note.title}: ${worth(note)})` : spotName(view, spot)}
                  size="fill"
                  number={card.position}
                  {...pickable}
                />
                {note && (
                  <span className={clsx("hls-tag on-paper", roomy && "hls-tag-roomy")} aria-hidden="true">
                    {roomy && <span className="hls-tag-title">{note.title}</span>}
                    <Tally con={note} terse />
                  </span>
                )}
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Hand({ seat, ...board }: BoardProps & { seat: number }) {
  const { table, you } = board.view;
  const playing = seat === table.active && seat !== you;
  return (
    <section className={seat === you ? "hls-own" : "hls-rival"} aria-label={`${whose(board.view, seat)} hand`}>
      <header className={clsx(playing && "hls-playing on-paper")}>
        <Who seat={seat} size={26} />
        {playing && <span className="visually-hidden">Their turn</span>}
        {seat === you && table.notebook && <p className="quiet">{KNOWN[knownInHand(table.notebook, seat).length]}</p>}
      </header>
      <Cards {...board} seat={seat} cards={table.hands[seat] ?? []} />
    </section>
  );
}

/**
 * Rivals' hands, the Commons and the viewer's hand. Keys 1 to 9 pick the Commons, that hand, then the next rival's.
 * It comes back into sight at each new `moment`.
 */
export function Board({ moment, ...board }: BoardProps & { moment: string }) {
  const { view, marked, turn } = board;
  const { table, you } = view;
  const seats = table.hands.map((_, seat) => seat);
  const rivals = you === null ? seats : [...seats.slice(you + 1), ...seats.slice(0, you)];
  const element = useQuestion(moment);
  const countdown = timeLeft(table, you);

  const keyed = [
    ...spotsOf(null, table.commons),
    ...[you, rivals[0]].flatMap((seat) => (seat == null ? [] : spotsOf(seat, table.hands[seat] ?? []))),
  ];
  useNumberKeys(
    keyed.length,
    (index) => {
      const { spot = "", seat = null } = keyed[index] ?? {};
      const target = targetOf(turn, spot, seat);
      if (!target) return;
      turn?.pick(target);
      element.current?.querySelector<HTMLElement>(`[data-spot="${spot}"] button`)?.focus();
    },
    Boolean(turn),
  );

  const [from, to] = marked;
  return (
    <div className="hls-board" ref={element} data-four={(you !== null && seats.length === 4) || undefined}>
      <div className="hls-rivals" data-hands={rivals.length}>
        {rivals.map((seat) => (
          <Hand key={seat} seat={seat} {...board} />
        ))}
      </div>
      <section className="hls-commons" aria-label="The Commons">
        <header className="spread">
          <h2>The Commons</h2>
          {countdown ? <Chip colour="red">{countdown}</Chip> : <span className="quiet">Right-most leaves next</span>}
        </header>
        <div className="hls-row">
          <div className="hls-deck">
            {table.deck_top.side === "front" ? (
              <ConCard con={table.deck_top} size="fill" />
            ) : (
              <CardBack name="Top of the deck" size="fill" tilt={-3} />
            )}
            <span className="label">Deck · {table.deck_size}</span>
          </div>
          <div key={`${table.round}:${table.active}`} className="hls-slide">
            <Cards {...board} seat={null} cards={table.commons} />
          </div>
        </div>
        {table.deck_top.side === "front" && <p className="hls-next quiet">Next in, face up: {table.deck_top.title}</p>}
      </section>
      {you !== null && <Hand seat={you} {...board} />}
      {from && to && <SwapArrow from={from} to={to} />}
    </div>
  );
}
