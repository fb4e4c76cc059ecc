/** Widths of the display face's capitals, in ems and with their spacing. Other scripts fall to a wider face. */
function widthOf(letter: string): number {
  if (/[I'’.,:!]/.test(letter)) return 0.28;
  return /[ -~À-ÅÇ-Þ]/.test(letter) ? 0.52 : 0.8;
}

/** Where a line may end without cutting a word: at a space, after a dash, and anywhere in Chinese or Japanese. */
const BREAKS = /\s+|[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

const measure = (text: string) => [...text].reduce((sum, letter) => sum + widthOf(letter), 0);

/** How many ems wide a title's box must be: enough for its longest word, and for a long title to stay near square. */
export function emsNeeded(title: string): number {
  const capitals = title.toUpperCase();
  const words = capitals.replace(/[-–—](?=\D)/g, "$& ").split(BREAKS);
  return Math.max(1, Math.sqrt(measure(capitals) * 1.4), ...words.map(measure));
}
