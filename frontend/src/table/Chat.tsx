/** The chat with its input, for a game that gives it a place on the table. */
export function Chat(_: { audience?: "table" | "team"; placeholder?: string }) {
  return null;
}
