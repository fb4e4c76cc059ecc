/** The table's reactions to a revealed card, with a button to add one. */
export function Reactions(_: { card: string }) {
  return null;
}
