import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api, everyPage } from "../api/client";
import { useMe } from "../api/session";
import { billing } from "../games/catalogue";
import { Avatar, Button, ButtonLink, Confirm, Failure, Loading, Notice, Page, toast } from "../kit";
import { shortDate } from "../lib/time";
import { asSeat } from "./Chief";
import { useKeeping } from "./Keeping";
import { PitchPage } from "./PitchPage";
import { savePicture } from "./picture";
import type { Pitch } from "./queries";

function Record() {
  const me = useMe();
  const { data: lines } = useQuery({
    queryKey: ["solo", "record", me?.id],
    queryFn: async () => (await answer(api.GET("/api/v1/me/record"))).results,
  });
  if (!lines?.length) return null;
  return (
    <section className="stack">
      <h2>Your record</h2>
      <div className="solo-columns">
        {[...new Set(lines.map(({ ruleset }) => ruleset))].map((key) => (
          <table key={key} className="solo-record" data-ruleset={key}>
            <thead>
              <tr>
                <th scope="col">{billing(key).name}</th>
                <th scope="col">Played</th>
                <th scope="col">Won</th>
              </tr>
            </thead>
            <tbody>
              {lines
                .filter(({ ruleset }) => ruleset === key)
                .map(({ chief, played, won }) => (
                  <tr key={chief?.key ?? ""}>
                    <th scope="row">
                      {chief && <Avatar who={asSeat(chief)} size={28} />} {chief?.name ?? "No AI Chief"}
                    </th>
                    <td>{played}</td>
                    <td>{won}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        ))}
      </div>
    </section>
  );
}

function KeptPage({ pitch }: { pitch: Pitch }) {
  const { mutate } = useKeeping();
  const [asking, setAsking] = useState(false);
  return (
    <PitchPage pitch={pitch} by={`${billing(pitch.ruleset).name} · ${shortDate(pitch.at)}`}>
      <Button
        icon="photo-camera"
        onClick={() => savePicture(pitch).catch(() => toast("The picture could not be made."))}
      >
        Save as a picture
      </Button>
      <Button onClick={() => setAsking(true)}>Take out</Button>
      {asking && (
        <Confirm
          title="Take it out?"
          action="Take it out"
          onClose={() => setAsking(false)}
          onConfirm={() => mutate(pitch)}
        >
          You can keep it again from its game.
        </Confirm>
      )}
    </PitchPage>
  );
}

const readPages = () =>
  everyPage<Pitch>(({ length }) => answer(api.GET("/api/v1/me/scrapbook", { params: { query: { offset: length } } })));

export default function Scrapbook() {
  const me = useMe();
  const { data, error, refetch } = useQuery({
    queryKey: ["solo", "pitches", me?.id],
    enabled: !!me,
    queryFn: readPages,
  });
  const pages = me === null ? [] : data;
  return (
    <Page title="Your scrapbook" wide>
      {!pages && (error ? <Failure error={error} retry={refetch} /> : <Loading />)}
      {pages?.length === 0 && (
        <Notice
          icon="paper-clip"
          title="No evidence yet"
          action={<ButtonLink href="/daily">Play the daily heist</ButtonLink>}
        >
          When a game ends, tap Keep beside any pitch of yours. Only you can see this book.
        </Notice>
      )}
      {!!pages?.length && (
        <ul className="solo-columns" aria-label="Kept pitches">
          {pages.map((pitch) => (
            <li key={pitch.kept}>
              <KeptPage pitch={pitch} />
            </li>
          ))}
        </ul>
      )}
      {me && <Record />}
    </Page>
  );
}
