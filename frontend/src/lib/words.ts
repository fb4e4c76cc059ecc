const conjunction = new Intl.ListFormat("en-GB");

/** "Odile, Bruno and Priya" */
export const listOf = (items: readonly string[]) => conjunction.format(items);

/** "1 point", "2 points" */
export const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** "play_fixes" becomes "Play fixes". */
export const humanize = (key: string) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

/** Joins fragments so that a screen reader pauses between them. */
export const sentences = (...parts: (string | false | null | undefined)[]) =>
  parts
    .filter((part): part is string => Boolean(part))
    .map((part) => (/[.!?…]["”’]?$/.test(part) ? part : `${part}.`))
    .join(" ");

/** A small number that is always the same for the same text. */
export const hash = (text: string) => [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
