/** Breaks text into lines that `fit`. A word that is too long for a line of its own is broken too. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const pieces = fits(word) ? [word] : [...word];
    for (const [index, piece] of pieces.entries()) {
      const longer = line + (line && index === 0 ? " " : "") + piece;
      if (line && !fits(longer)) lines.push(line);
      line = fits(longer) ? longer : piece;
    }
  }
  return line ? [...lines, line] : lines;
}
