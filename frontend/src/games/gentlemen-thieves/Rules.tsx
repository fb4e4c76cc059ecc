import type { View } from "../../api/types";

/** Away from a table there is no variant, and both ways to win are told. */
export function Rules({ variant }: { variant?: View["variant"] }) {
  const goldCounts = variant?.shape.gold_counts;
  return (
    <>
      <p>
        You each own a <b>Building</b> with a <b>Room</b> in the way and some <b>Loot</b> behind it. Take turns to rob
        one another, armed with three <b>Gear</b> cards and a straight face. The rest of the table decides whether your
        story holds. Everyone gets three turns.
      </p>
      <h2>Your turn as Thief</h2>
      <ol>
        <li>Choose somebody’s Building. Its owner is the Defender.</li>
        <li>
          Lay out at least one Gear card and tell your <b>Plan</b> for the Room. Once a turn you may borrow from the
          Gear pool, and you may throw in Loot that you stole earlier.
        </li>
        <li>The table talks it over. The Defender can explain the Room, and you can answer with more cards.</li>
        <li>All the others vote. You need more for than against, or your turn is over.</li>
        <li>
          If it works, the Defender looks at three new Rooms and puts one in your way. Leave now with <b>2 Gold</b>, or
          beat that one too for <b>3 Gold and the Loot</b>. Fail there, and you leave with nothing.
        </li>
        <li>Whatever you played is discarded, and your hand and the pool are topped up.</li>
      </ol>
      <h2>What voters should weigh</h2>
      <ul>
        <li>
          <b>The Building.</b> A restriction forbids something, such as noise or flame. An obstacle is extra trouble: in
          the first Room, in the second, or after it.
        </li>
        <li>
          <b>History.</b> A Room keeps the dents from failed Plans until somebody beats it. Gear stays as you left it in
          the last Room, and whatever was in that Room may follow you into the next.
        </li>
        <li>
          <b>Loot</b> is stronger than Gear, and is good for one turn. Once played it can be used again until that turn
          ends, and is then gone for good.
        </li>
      </ul>
      <h2>Blanks</h2>
      <p>
        Two Gear cards and one Room are blank. Play one and it becomes whatever you write on it, until it is discarded.
      </p>
      <h2>Winning</h2>
      {goldCounts !== false && (
        <p>
          <b>Classic.</b> Whoever has the most Gold wins. Among equals, the one holding the most unspent Loot does.
        </p>
      )}
      {goldCounts !== true && (
        <p>
          <b>Storyteller.</b> Gold counts for nothing. Instead everyone, jurors included, votes in secret for the other
          player who made the evening. The most votes win.
        </p>
      )}
      <h2>House rules</h2>
      <p>The printed rules leave these open, so they are our own.</p>
      <ul>
        <li>The first Thief is drawn at random, unless the host names one. Nobody may rob their own Building.</li>
        <li>Loot alone is not a Plan. Cards that you played earlier in the turn may be used again.</li>
        <li>You may amend a Plan twice. Each amendment clears the votes.</li>
        <li>Votes are secret until all are in, and you can take yours back until then. AI seats vote last.</li>
        <li>
          If only AI seats vote, they voice their doubts first, and you amend or call the vote. After your first
          amendment, the Defender has one more word.
        </li>
        <li>Each player may comment four times on a Plan, and the Defender may clarify twice.</li>
        <li>The host may add up to three AI jurors, who only vote. A table of two gets two unless told otherwise.</li>
        <li>An obstacle after the second Room takes a Plan and a vote of its own, before anything is paid.</li>
        <li>A first Room stays beaten even if the Thief then fails. A Building with no Loot left pays only Gold.</li>
        <li>The Defender may let the AI pick their Rooms. Nobody picks the very last Room, which is never faced.</li>
        <li>
          Players who are still level share the win, unless nobody scored. If a Storyteller game is ended early, whoever
          had the most Plans passed wins.
        </li>
      </ul>
    </>
  );
}
