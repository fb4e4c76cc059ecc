/** Rewrites the stylesheet for Chrome 79 and Safari 15. What takes measuring is left to `src/older/layout.ts`. */
import cascadeLayers from "@csstools/postcss-cascade-layers";
import isPseudoClass from "@csstools/postcss-is-pseudo-class";
import postcss, { type AtRule, type Declaration, list, type Root, type Rule } from "postcss";
import type { Plugin } from "vite";

const SIDES = { inline: ["left", "right"], block: ["top", "bottom"] };
const TRANSFORMS = ["translate", "rotate", "scale"];

/** The selector, for elements inside `container`. That may lie around, at or between any of its ancestors. */
function inside(container: string, selector: string): string[] {
  const parts = list.space(selector);
  const deeper = parts.slice(1).flatMap((_, index) => {
    const [outer, inner] = [parts.slice(0, index + 1).join(" "), parts.slice(index + 1).join(" ")];
    return [`${outer}${container} ${inner}`, `${outer} ${container} ${inner}`];
  });
  return [`${container} ${selector}`, ...deeper];
}

/** `@container stage (min-width: 760px)` holds inside an element marked `data-fits="stage:min:760"`. */
function lowerContainerQuery(query: AtRule): string {
  const [, name, bound, pixels] =
    /^([\w-]+) \((min-width: ?|max-width: ?|width ?[<>]= ?)(\d+)px\)$/.exec(query.params) ?? [];
  if (!bound) throw query.error("Older browsers follow only a named container with one width in px.");
  const fit = `${name}:${/min|>/.test(bound) ? "min" : "max"}:${pixels}`;
  query.walkRules((rule) => {
    rule.selectors = rule.selectors.flatMap((selector) => inside(`[data-fits~="${fit}"]`, selector));
  });
  query.replaceWith(query.nodes ?? []);
  return fit;
}

function lowerTransforms(rule: Rule): void {
  const parts: Declaration[] = [];
  for (const property of TRANSFORMS) rule.walkDecls(property, (part) => void parts.push(part));
  if (parts.length === 0) return;
  const steps = parts.filter(({ value }) => value !== "none").map(({ prop, value }) => `${prop}(${list.space(value)})`);
  for (const part of parts) part.remove();
  rule.append({ prop: "transform", value: steps.join(" ") || "none" });
}

function lowerDeclaration(declaration: Declaration): void {
  // A card's height is set on a parent, and is meant against the card's own width.
  const [, share] = (declaration.prop === "--card-height" && /^([\d.]+)cqw$/.exec(declaration.value)) || [];
  if (share) {
    declaration.cloneAfter({ prop: "--card-ratio", value: String(Number(share) / 100) });
    declaration.value = "initial";
  }
  declaration.value = declaration.value
    .replace(/(-?[\d.]+)cqw/g, "calc($1*var(--cqw))")
    .replace(/([\d.]+)lh/g, "calc($1*1.25em)");
  const { prop, value } = declaration;
  const become = (values: Record<string, string | undefined>) =>
    declaration.replaceWith(Object.entries(values).map(([prop, value = ""]) => declaration.clone({ prop, value })));
  const [first, second = first, third = first, fourth = second] = list.space(value);
  const [, box, axis] = /^(margin|padding|scroll-margin)-(inline|block)$/.exec(prop) ?? [];
  if (axis === "inline" || axis === "block")
    become({ [`${box}-${SIDES[axis][0]}`]: first, [`${box}-${SIDES[axis][1]}`]: second });
  else if (prop === "inset") become({ top: first, right: second, bottom: third, left: fourth });
  else if (prop === "container") become({ "--container": value.split("/")[0]?.trim() });
  else if (prop === "overflow-wrap")
    declaration.cloneAfter({ prop: "word-break", value: value === "anywhere" ? "break-word" : "normal" });
  else if (/^(align|justify)-/.test(prop) && /^(start|end)$/.test(value)) declaration.value = `flex-${value}`;
}

function lowerTheRest(root: Root): void {
  const fits = new Set<string>();
  const queries: AtRule[] = [];
  root.walkAtRules("container", (query) => void queries.unshift(query)); // The innermost go first.
  for (const query of queries) fits.add(lowerContainerQuery(query));
  root.walkRules((rule) => {
    if (rule.selector.includes(":has(")) return void rule.remove();
    rule.selector = rule.selector.replaceAll(":focus-visible", ":focus").replaceAll(":where(", ":is(");
    lowerTransforms(rule);
  });
  const declarations: Declaration[] = [];
  root.walkDecls(/^(?!src$)/, (declaration) => void declarations.push(declaration));
  for (const declaration of declarations) lowerDeclaration(declaration);
  root.prepend(`*{--container:none}:root{--cqw:1vw;--container-queries:${JSON.stringify([...fits].join(" "))}}`);
}

export function lowered(css: string): string {
  const root = postcss.parse(css);
  lowerTheRest(root);
  const selectors = postcss([isPseudoClass({ preserve: false, onComplexSelector: "warning" })]).process(root, {
    from: undefined,
  });
  return postcss([cascadeLayers()]).process(selectors.css, { from: undefined }).css;
}

/** Writes `older-NAME.css` beside `NAME.css`. */
export function olderStyles(): Plugin {
  return {
    name: "older-styles",
    enforce: "post",
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !file.fileName.endsWith(".css")) continue;
        const fileName = file.fileName.replace(/[^/]+$/, "older-$&");
        this.emitFile({ type: "asset", fileName, source: lowered(Buffer.from(file.source).toString()) });
      }
    },
  };
}
