import type { ComponentType } from "react";
import type { Action } from "../../api/types";
import { FaceUp, FaceUpOnTv } from "./FaceUp";
import { GiveVerdict } from "./GiveVerdict";
import { Heist } from "./Heist";
import { Objection } from "./Objection";
import { PlayFix } from "./PlayFix";
import { PlayFixes } from "./PlayFixes";
import { PackBag, PlayPlan } from "./PlayPlan";
import { SpringSurprises } from "./SpringSurprises";
import { Teams } from "./Teams";
import { Thinking } from "./Thinking";
import { TwistForm } from "./TwistForm";
import { useLarceny } from "./types";
import "./Table.css";

/** The actions that take over the whole table. */
export const FORMS: Record<string, ComponentType<{ action: Action }>> = {
  play_fixes: PlayFixes,
  play_fix: PlayFix,
  play_plan: PlayPlan,
  improvise: PlayPlan,
  pack_bag: PackBag,
  twist: TwistForm,
  spring_surprises: SpringSurprises,
  verdict: GiveVerdict,
  vote: GiveVerdict,
};

const DECIDING = ["judge", "vote", "twist", "spring_surprises"];

function Screen() {
  const { view, table, tv } = useLarceny();
  if (table.shape.layout === "heist") return <Heist />;
  if (view.phase === "teams_play") return <Teams />;
  for (const action of view.actions) {
    const Form = FORMS[action.name];
    if (Form) return <Form key={view.step} action={action} />;
  }
  const ruling = DECIDING.includes(view.phase);
  if (tv && (ruling || view.phase === "improvise")) return <FaceUpOnTv key={view.step} />;
  return ruling ? <FaceUp /> : <Thinking />;
}

export function Table() {
  return (
    <>
      <Objection />
      <Screen />
    </>
  );
}
