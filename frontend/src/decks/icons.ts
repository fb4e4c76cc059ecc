const MOST_OFFERED = 9;
const FILLERS = new Set(["the", "and", "with", "for", "from", "very", "that", "who"]);

/** The icons whose names fit some words best: a whole word before the start of one, then the plainest name. */
export function iconsFor(text: string, names: readonly string[]): string[] {
  const words = (text.toLowerCase().match(/[a-z0-9]{3,}/g) ?? []).filter((word) => !FILLERS.has(word));
  const fit = (name: string) =>
    name.split("-").reduce((sum, part) => {
      const isWhole = words.some((word) => word === part || word === `${part}s`);
      return sum + (isWhole ? 3 : Number(words.some((word) => part.startsWith(word))));
    }, 0);
  return names
    .map((name) => ({ name, fit: fit(name) }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit || a.name.length - b.name.length)
    .slice(0, MOST_OFFERED)
    .map(({ name }) => name);
}
