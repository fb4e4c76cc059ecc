import { humanize } from "../lib/words";

interface Billing {
  name: string;
  icon: string;
  blurb: string;
  designer?: string;
}

const BILLINGS: Record<string, Billing> = {
  larceny: {
    name: "Larceny",
    icon: "domino-mask",
    blurb: "Pitch unlikely tools at a Chief who has heard it all.",
    designer: "Waning Gibbous Games",
  },
  gentlemen_thieves: {
    name: "Gentlemen Thieves",
    icon: "top-hat",
    blurb: "Talk your way through a rival’s house. The table votes.",
    designer: "Sam Fraser",
  },
  hook_line_sinker: {
    name: "Hook, Line & Sinker",
    icon: "fishing-hook",
    blurb: "Peek, swap and bluff your way to the perfect con.",
    designer: "Talen Lee",
  },
};

export const RULESET_KEYS = Object.keys(BILLINGS);

/** How a game is billed before its own screens have loaded. */
export const billing = (ruleset: string): Billing =>
  BILLINGS[ruleset] ?? { name: humanize(ruleset), icon: "card-random", blurb: "" };
