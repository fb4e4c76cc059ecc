import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { Icon } from "../kit";
import { listOf } from "../lib/words";
import { useTable } from "../table/context";
import { at } from "../table/source";
import "./evening.css";

const ICONS: Record<string, string> = {
  mastermind: "brain",
  crowd_favourite: "theater-curtains",
  silver_tongue: "lips",
  hot_streak: "flame",
  all_rounder: "juggler",
  so_close: "podium-second",
  forger: "quill-ink",
  best_heckler: "megaphone",
};

export function Awards() {
  const { view } = useTable();
  const { data: awards = [] } = useQuery({
    queryKey: ["awards", view.id, view.watch_code, view.erasures],
    async queryFn() {
      const call =
        view.you === null
          ? api.GET("/api/v1/watch/{code}/awards", { params: { path: { code: view.watch_code } } })
          : api.GET("/api/v1/games/{id}/awards", at(view));
      return (await answer(call)).results;
    },
  });
  if (awards.length === 0) return null;
  return (
    <section className="stack">
      <h2>The night’s awards</h2>
      <ul className="awards">
        {awards.map(({ key, title, names, reason }, index) => (
          <li key={key} className="deal on-paper" style={{ "--order": index }}>
            <Icon name={ICONS[key] ?? "trophy-cup"} />
            <div>
              <p className="label">{title}</p>
              <b>{listOf(names)}</b>
              <p className="quiet">{reason}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
