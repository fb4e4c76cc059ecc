import { expect, test } from "vitest";
import type { Play } from "./types";
import { slidesOf } from "./useSlides";

test.each([
  [5, 1, [5]],
  [6, 1, [3, 3]],
  [9, 1, [5, 4]],
  [4, 2, [2, 2]],
  [10, 2, [3, 2, 3, 2]],
])("a TV shows each of %i plays of %i cards once, on even slides", (length, cards, sizes) => {
  const plays = Array.from({ length }, (_, seat) => ({ seat, cards: Array(cards) }) as Play);
  const slides = slidesOf({ catches: [], plays }, 0).map((slide) => slide.plays);
  expect(slides.flat()).toEqual(plays);
  expect(slides.map((slide) => slide.length)).toEqual(sizes);
});
