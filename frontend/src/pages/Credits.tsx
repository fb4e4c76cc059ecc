import { billing, RULESET_KEYS } from "../games/catalogue";
import { Page } from "../kit";

export default function Credits() {
  return (
    <Page title="Credits">
      <article className="sheet prose on-paper">
        <h2>The games</h2>
        <ul>
          {RULESET_KEYS.map(billing).map(({ name, designer }) => (
            <li key={name}>
              <b>{name}</b> was designed by {designer}.
            </li>
          ))}
        </ul>
        <p>
          Heists is not affiliated with any of them. The cards that come with it, and the wording of its rules, are its
          own.
        </p>
        <h2>The icons</h2>
        <p>
          By Lorc, Delapouite and the other contributors to <a href="https://game-icons.net">game-icons.net</a>, under{" "}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. They are shown recoloured.
        </p>
        <h2>The type</h2>
        <p>Londrina Solid, Jost and Courier Prime, each under the SIL Open Font License.</p>
        <h2>For programmers</h2>
        <p>
          Everything on these screens goes through a <a href="/api/v1/docs">public API</a>, which your own client can
          use too.
        </p>
      </article>
    </Page>
  );
}
