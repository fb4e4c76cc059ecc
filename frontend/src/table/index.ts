/** What a game's screens use of the table around them. */
export { ActionDialog } from "./ActionForm";
export { Chat } from "./Chat";
export { choiceField, findAction, nameOf, namesOf, otherAuthor, seatOf, textField, useTable } from "./context";
export { useSubtitle } from "./Header";
export { viewAt } from "./history";
export { Reactions } from "./Reactions";
export { SeatStrip, Waiting, Who } from "./Seats";
export { useDraft } from "./useDraft";
export { useMove } from "./useMove";
export { useViewBefore } from "./useReveals";
export { useManyWords, useWords } from "./useWords";
