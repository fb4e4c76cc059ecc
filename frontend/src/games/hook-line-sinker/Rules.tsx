import type { View } from "../../api/types";

export function Rules({ variant }: { variant?: View["variant"] }) {
  const timed = variant?.shape.keeps_cards_face_up ?? true;
  return (
    <>
      <p>
        You are working a rich crowd, and your con is the three cards in front of you. It takes a <b>Hook</b> to win the
        mark’s trust, a <b>Line</b> to part them from their money and a <b>Sinker</b> to get away. The trouble is that
        all hands lie face down, yours included. So do the three spare cards in the middle, the <b>Commons</b>.
      </p>
      <h2>Your turn</h2>
      <p>The right-most Commons card is turned up. You then have two actions.</p>
      <ul>
        <li>
          <b>Peek.</b> See one face-down Commons card. Or name any hand, your own too: it is shuffled, and you see one
          of its cards.
        </li>
        <li>
          <b>Swap.</b> Trade a card in any hand for a Commons card, seen or unseen. Both end up face down.
        </li>
        <li>
          <b>Start the Heist.</b> This uses both actions and ends the game. It opens on your third turn.
        </li>
      </ul>
      <p>
        Afterwards the right-most card goes under the deck, the other two move right, and a new one comes in on the
        left.
      </p>
      <h2>The Heist</h2>
      <p>
        The hands and the Commons are shown. A hand with a Hook, a Line and a Sinker is a <b>Plan</b>, worth its cards’
        values plus whatever their rules add. The richest Plan wins. Anyone holding the <b>Snitch</b> loses.
      </p>
      {timed && (
        <>
          <h2>Under the Gun</h2>
          <p>
            Cards go under the deck without being turned down, so they come back face up. Once the Commons shows three
            faces, the evening is over and nobody wins. Swapping a face-up card turns it down, and may buy time.
          </p>
        </>
      )}
      <h2>House rules</h2>
      <ul>
        <li>
          The 18 cards are our own. The standard deck has four Hooks, four Lines and four Sinkers worth 2 to 5, three
          cards of two types worth 2, two of all three types worth 1, and the Snitch.
        </li>
        <li>A card of several types fills only one role.</li>
        <li>
          A “While face up” rule binds everyone while its card shows in the Commons. Every other rule waits for the
          Heist.
        </li>
        <li>You may end your turn early.</li>
        <li>Everyone sees where you Peek and what you Swap. Only you learn the card that you saw, and its position.</li>
        <li>Equal Plans share the win. If nobody has a Plan, nobody wins.</li>
        <li>Your notebook follows the cards that you have seen. The host can turn it off, for a game of memory.</li>
        <li>
          AI players know the deck’s cards and what they have seen, and no more. They start the Heist on no fixed turn,
          and grow bolder the longer they wait.
        </li>
        {timed && (
          <li>Under the Gun seats two or three, and time runs out only at the end of a turn, after the cards move.</li>
        )}
      </ul>
      <h2>Keys</h2>
      <p>
        1 to 3 pick the Commons, 4 to 6 your hand and 7 to 9 the next player’s. Tab reaches everything else, and Enter
        confirms.
      </p>
    </>
  );
}
