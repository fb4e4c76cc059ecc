import { useEffect, useEffectEvent } from "react";
import { api, newKey } from "../api/client";
import { useVisible } from "../lib/media";
import { recall, remember } from "../lib/storage";
import { isOver, useTable } from "../table/context";
import { type Place, REPORT_EVERY_MS } from "./place";

/** It outlasts a reload, after which this TV still leads. */
const screen = recall<string>("screen") ?? newKey();
/** The end of the players' TV link. It is kept, since a rematch or a removal sends the TV on to another address. */
const key = /^\/tv\/\w+\/(\d+)/.exec(location.pathname)?.[1] ?? recall<string>("tv-key");

/** Tells the table's phones where this TV is. One in a background tab is showing nobody anything, and keeps quiet. */
export function useReport(place: Place): void {
  const { view } = useTable();
  const visible = useVisible();
  const idle = place.beats === 0;
  const news = idle ? "" : JSON.stringify(place);
  const repeats = !idle || !isOver(view);
  const report = useEffectEvent((_news: string) => {
    const params = { path: { code: view.watch_code } };
    if (key) api.POST("/api/v1/watch/{code}/tv", { params, body: { key, screen, ...place } }).catch(() => {});
  });
  useEffect(() => {
    remember("screen", screen);
    if (key) remember("tv-key", key);
  }, []);
  useEffect(() => {
    if (!visible) return;
    report(news);
    if (!repeats) return;
    const timer = setInterval(() => report(news), REPORT_EVERY_MS);
    return () => clearInterval(timer);
  }, [visible, news, repeats]);
}
