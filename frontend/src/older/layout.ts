/** Measures what the stylesheet from `plugins/older-styles.ts` cannot say: containers' widths, and gaps in a flex box. */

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

type Patch = [child: HTMLElement, property: string, value: string];

const inFlow = (box: Element) =>
  childrenOf(box).filter((child) => /static|relative|sticky/.test(getComputedStyle(child).position));

/** A browser with no flex gap also lays a fieldset out as a block, so a row in one is set like words in a line. */
function rowInFieldset(box: HTMLElement): Patch[] {
  const { display, flexDirection, gridTemplateColumns, gridAutoFlow } = getComputedStyle(box);
  const row =
    display === "grid"
      ? gridTemplateColumns !== "none" || gridAutoFlow === "column"
      : display === "flex" && flexDirection === "row";
  const items = row ? inFlow(box).filter((child) => !(child instanceof HTMLLegendElement)) : [];
  return items.flatMap((child): Patch[] => [
    [child, "display", getComputedStyle(child).display.replace(/^(?!inline)/, "inline-")],
    [child, "vertical-align", "middle"],
    [child, "width", display === "grid" ? `${90 / items.length}%` : ""],
    [child, "margin", "0 2% 6px 0"],
  ]);
}

/** The margins that stand in for a box's gap. One that is `auto` is left to push. */
function gapsIn(box: HTMLElement): Patch[] {
  const { display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(box);
  const fieldset = box instanceof HTMLFieldSetElement;
  if (!display.endsWith("flex") && !fieldset) return [];
  const margin =
    (side: string, gap: string) =>
    (child: HTMLElement): Patch[] => {
      const own = String(child.computedStyleMap().get(side));
      return gap === "normal" || own === "auto" ? [] : [[child, side, `calc(${own} + ${gap})`]];
    };
  const all = inFlow(box);
  const followed = box.lastChild instanceof Text ? all : all.slice(0, -1);
  const row = fieldset ? rowInFieldset(box) : [];
  if (row.length > 0) return [[box, "display", "block"], ...row];
  if (fieldset || flexDirection.startsWith("column")) return followed.flatMap(margin("margin-bottom", rowGap));
  const below = flexWrap === "wrap" ? all.flatMap(margin("margin-bottom", rowGap)) : [];
  return [...followed.flatMap(margin("margin-right", columnGap)), ...below];
}

export async function startOlderLayout(): Promise<void> {
  await swapStylesheet();
  const queries = getComputedStyle(document.documentElement).getPropertyValue("--container-queries");
  const all = queries.replace(/"/g, "").trim().split(" ");
  const needsGaps = !hasFlexGap();
  let containers: { box: HTMLElement; name: string }[] = [];
  let patches: Patch[] = [];

  function fitContainers() {
    for (const { box, name } of containers) fitContainer(box, name, all);
  }
  // A TV's zoom resizes containers after they have been laid out.
  const sizes = new ResizeObserver(() => requestAnimationFrame(fitContainers));

  function layOut() {
    const boxes = [...document.body.querySelectorAll<HTMLElement>("*")];
    containers = boxes
      .map((box) => ({ box, name: getComputedStyle(box).getPropertyValue("--container").trim() }))
      .filter(({ name }) => name !== "" && name !== "none");
    sizes.disconnect();
    for (const { box } of containers) sizes.observe(box);
    fitContainers();
    if (!needsGaps) return;
    for (const [child, property] of patches) child.style.removeProperty(property);
    patches = boxes.flatMap(gapsIn);
    for (const [child, property, value] of patches) child.style.setProperty(property, value);
  }

  new MutationObserver(layOut).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["class", "open"],
  });
  window.addEventListener("resize", layOut);
}
