import { expect, test } from "vitest";
import { lowered } from "./older-styles.ts";

test.each([
  ["@container stage (width>=760px){.a{color:red}}", '[data-fits~="stage:min:760"] .a{color:red}'],
  ["@container card (max-width:90px){.a{color:red}}", '--container-queries:"card:max:90"'],
  [
    "@container a (width>=9px){@container b (width<=5px){.a{color:red}}}",
    '[data-fits~="a:min:9"] [data-fits~="b:max:5"] .a',
  ],
  ["@container stage (width>=9px){.tv .a{color:red}}", '.tv [data-fits~="stage:min:9"] .a'],
  [".a{--card-height:112cqw}", "--card-height:initial;--card-ratio:1.12"],
  [".a{container:card/inline-size}", "--container:card"],
  [".a{width:max(2px,3.5cqw)}", "max(2px,calc(3.5*var(--cqw)))"],
  [".a{rotate:2deg;translate:0 4px}", "transform:translate(0,4px) rotate(2deg)"],
  [".a{inset:1px auto}", "top:1px;right:auto;bottom:1px;left:auto"],
  [".a{padding-inline:max(1px, 2%) 0}", "padding-left:max(1px, 2%);padding-right:0"],
  [":is(.a,.b):focus-visible{color:red}", ".b:focus{"],
])("%s is rewritten for older browsers", (modern, older) => {
  expect(lowered(modern)).toContain(older);
});

test("a layer's rules are kept, and still lose to those outside it", () => {
  const older = lowered("@layer base{.a .b{color:red}}.c{color:blue}");
  expect(older).not.toContain("@layer");
  expect(older).toContain(".a .b{color:red}.c:not(#\\#){color:blue}");
});

test("a container query that older browsers could not follow fails the build", () => {
  expect(() => lowered("@container (min-width:20em){.a{color:red}}")).toThrow("Older browsers");
});
