/**
 * A control that has just appeared or changed takes no tap: the finger was on its way to whatever was there before.
 * This watches the whole page, so no screen has to ask for it, and none can forget to.
 */
const CONTROLS = "button, a[href], summary, label";
/** Less of a shift than this leaves a finger on the control that it aimed at. */
const SHIFT_PX = 22;
/** A change this soon after a tap or a key is the player's own doing. */
const OWN_DOING_MS = 150;

/** What a player sees of a control. */
export interface Look {
  words: string;
  /** Whether it is picked, if it can be. A second tap would undo the first. */
  pressed: string | null;
  /** The step of the game that it answers. */
  step: string | undefined;
  x: number;
  y: number;
}

/**
 * Whether a player needs a moment to take in a control. What they have changed themselves, away from their finger,
 * they expect: picking a card renames the button that plays it.
 */
export function needsALook(before: Look | undefined, now: Look, expected: boolean): boolean {
  if (!before || before.step !== now.step) return true;
  const moved = Math.hypot(now.x - before.x, now.y - before.y) > SHIFT_PX;
  return !expected && (moved || before.words !== now.words || before.pressed !== now.pressed);
}

interface Tap {
  control: object | null;
  x: number;
  y: number;
}

/** A finger that has not moved means the same control. If the table has scrolled another under it, that was not meant. */
export const hitAnother = (first: Tap, second: Tap) =>
  second.control !== null &&
  second.control !== first.control &&
  Math.hypot(second.x - first.x, second.y - first.y) <= SHIFT_PX;

/** How long a control stays fresh. */
export const settleMs = () => Number(getComputedStyle(document.documentElement).getPropertyValue("--settle-ms"));

/** A link is known by where it leads, since it may hold a countdown. One that only opens a sheet may hold a count. */
function wordsOf(control: HTMLElement): string {
  if (control.hasAttribute("aria-haspopup")) return "";
  return control.getAttribute("href") ?? control.getAttribute("aria-label") ?? control.textContent ?? "";
}

/** Offsets, unlike rectangles, leave out scrolling and animation. */
function lookOf(control: HTMLElement): Look {
  let [x, y] = [0, 0];
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  const step = control.closest<HTMLElement>("[data-step]")?.dataset.step;
  return { words: wordsOf(control), pressed: control.getAttribute("aria-pressed"), step, x, y };
}

function controlsInReach(): Map<HTMLElement, Look> {
  const topmost = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const shown = [...topmost.querySelectorAll<HTMLElement>(CONTROLS)].filter(({ offsetParent }) => offsetParent);
  return new Map(shown.map((control) => [control, lookOf(control)]));
}

const controlOf = ({ target }: Event) => (target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null);

export function refuseBlindTaps(): void {
  let looks = new Map<HTMLElement, Look>();
  const freshUntil = new WeakMap<HTMLElement, number>();
  let pressedAt = 0;
  let actedAt = Number.NEGATIVE_INFINITY;
  /** The last click that was let through, unless the player has typed since. */
  let last: (Tap & { at: number }) | undefined;

  function isUnderFinger(control: HTMLElement): boolean {
    if (!last) return false;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return control === last.control || (last.x >= left && last.x <= right && last.y >= top && last.y <= bottom);
  }

  function review() {
    const [before, now] = [looks, performance.now()];
    looks = controlsInReach();
    const ownDoing = now - actedAt < OWN_DOING_MS;
    const fresh = [...looks]
      .filter(([control, look]) => needsALook(before.get(control), look, ownDoing && !isUnderFinger(control)))
      .map(([control]) => control);
    const ms = fresh.length > 0 ? settleMs() : 0;
    if (!ms) return;
    for (const control of fresh) {
      freshUntil.set(control, now + ms);
      control.toggleAttribute("data-fresh", true);
    }
    setTimeout(() => {
      for (const control of fresh) if (freshUntil.get(control) === now + ms) control.removeAttribute("data-fresh");
    }, ms);
  }

  function onClick(event: MouseEvent) {
    const control = controlOf(event);
    const now = performance.now();
    const until = (control && freshUntil.get(control)) ?? 0;
    // A key is not aimed, so it is blind only as the second of two presses.
    const byKey = event.detail === 0;
    const repeated = last !== undefined && now - last.at < settleMs();
    const tap = { control, x: event.clientX, y: event.clientY, at: now };
    const strayed = repeated && last !== undefined && hitAnother(last, tap);
    if (byKey ? repeated && now < until : strayed || pressedAt < until) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    actedAt = now;
    last = tap;
  }

  function onTyping(event: Event) {
    actedAt = performance.now();
    if (event instanceof KeyboardEvent && event.key !== "Enter" && event.key !== " ") last = undefined;
  }

  new MutationObserver(review).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "aria-pressed", "data-step", "hidden", "href", "open", "style"],
  });
  window.addEventListener("resize", () => {
    looks = controlsInReach();
  });
  const onPress = () => {
    pressedAt = performance.now();
  };
  window.addEventListener("pointerdown", onPress, true);
  window.addEventListener("click", onClick, true);
  window.addEventListener("keydown", onTyping, true);
  window.addEventListener("input", onTyping, true);
}
