/** Measures what the stylesheet from `plugins/older-styles.ts` cannot say: containers' widths, and gaps in a flex box. */
import "./layout.css";

function swapStylesheet(): Promise<unknown> {
  const modern = document.querySelector<HTMLLinkElement>("link[rel=stylesheet]");
  if (!modern) return Promise.resolve();
  const older = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: modern.href.replace(/[^/]+$/, "older-$&"),
  });
  modern.replaceWith(older);
  return new Promise((resolve) => {
    older.onload = older.onerror = resolve;
  });
}

const childrenOf = (box: Element) => [...box.children] as HTMLElement[];

/** `queries` are such as "stage:min:760". The unit goes on the children, since a container is not its own container. */
function fitContainer(box: HTMLElement, name: string, queries: string[]): void {
  const { paddingLeft, paddingRight } = getComputedStyle(box);
  const width = box.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  const fits = queries.filter((query) => {
    const [container, bound, pixels] = query.split(":");
    return container === name && (bound === "min" ? width >= Number(pixels) : width <= Number(pixels));
  });
  if (box.dataset.fits !== fits.join(" ")) box.dataset.fits = fits.join(" ");
  for (const child of childrenOf(box)) child.style.setProperty("--cqw", `${width / 100}px`);
}

function hasFlexGap(): boolean {
  const probe = document.createElement("div");
  Object.assign(probe.style, { display: "flex", flexDirection: "column", rowGap: "1px", position: "absolute" });
  probe.append(document.createElement("div"), document.createElement("div"));
  document.body.append(probe);
  const works = probe.scrollHeight === 1;
  probe.remove();
  return works;
}

type Margin = [child: HTMLElement, side: string, value: string];

/** The margins that stand in for a flex box's gap. One that is `auto` is left to push. */
function marginsFor(box: HTMLElement): Margin[] {
  const { display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(box);
  // These browsers lay a fieldset out as a block, whatever it asks for.
  const fieldset = box instanceof HTMLFieldSetElement;
  if (!display.endsWith("flex") && !fieldset) return [];
  const column = flexDirection.startsWith("column") || display === "grid";
  const gaps = [
    [column ? "margin-bottom" : "margin-right", column ? rowGap : columnGap],
    ...(flexWrap === "wrap" ? [["margin-bottom", rowGap]] : []),
  ];
  const inFlow = childrenOf(box).filter((child) => /static|relative|sticky/.test(getComputedStyle(child).position));
  const spaced = flexWrap === "wrap" || box.lastChild instanceof Text ? inFlow : inFlow.slice(0, -1);
  return spaced.flatMap((child) =>
    gaps.flatMap(([side = "", gap]): Margin[] => {
      const own = String(child.computedStyleMap().get(side));
      return gap === "normal" || own === "auto" ? [] : [[child, side, `calc(${own} + ${gap})`]];
    }),
  );
}

export async function startOlderLayout(): Promise<void> {
  await swapStylesheet();
  const queries = getComputedStyle(document.documentElement).getPropertyValue("--container-queries");
  const all = queries.replace(/"/g, "").trim().split(" ");
  const needsGaps = !hasFlexGap();
  document.documentElement.classList.toggle("no-flex-gap", needsGaps);
  let margins: Margin[] = [];

  function layOut() {
    const boxes = [...document.body.querySelectorAll<HTMLElement>("*")];
    const containers = boxes
      .map((box) => ({ box, name: getComputedStyle(box).getPropertyValue("--container").trim() }))
      .filter(({ name }) => name !== "" && name !== "none");
    const fitAll = () => {
      for (const { box, name } of containers) fitContainer(box, name, all);
    };
    fitAll();
    if (!needsGaps) return;
    for (const [child, side] of margins) child.style.removeProperty(side);
    margins = boxes.flatMap(marginsFor);
    for (const [child, side, value] of margins) child.style.setProperty(side, value);
    fitAll();
  }

  new MutationObserver(layOut).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["class", "open"],
  });
  window.addEventListener("resize", layOut);
}
