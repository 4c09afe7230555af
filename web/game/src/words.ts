import { type Card, EngineError, type Rules, type SessionState, type State } from "golf-solitaire";

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const SYMBOLS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };
const TITLES: Record<string, string> = {
  "all-in-a-row": "All in a Row",
  "black-hole": "Black Hole",
  "dead-king": "Dead king",
  tripeaks: "TriPeaks",
  "tripeaks-open": "TriPeaks, open",
};

/** A card as the engine's sentences write it. */
export function printed(card: Card): string {
  const [rank = "", suit = ""] = card;
  return card === "JK" ? "Joker" : rank.replace("T", "10") + SYMBOLS[suit];
}

/** A card as a screen reader should say it. */
export function spoken(card: Card | null): string {
  if (!card) return "face-down card";
  const [rank = "", suit = ""] = card;
  return card === "JK" ? "joker" : `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
}

export function clock(seconds: number): string {
  const text = new Date(1000 * Math.floor(seconds)).toISOString().slice(11, 19);
  return text.replace(/^0(0:0?)?/, "");
}

export const score = (strokes: number): string => String(strokes).replace("-", "−");

export const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;

export function titleOf({ title, label }: Rules): string {
  return title ? label : (TITLES[label] ?? label.replace(/^./, (first) => first.toUpperCase()));
}

export function summaryOf(rules: Rules): string {
  return [
    rules.slots
      ? `A layout of ${rules.tableau_size}`
      : `${rules.columns} columns of ${rules.depth}`,
    rules.face_down && "face down",
    rules.decks === 2 && "two decks",
    rules.jokers > 0 && count(rules.jokers, "joker"),
    rules.stock_size === 0 && "no stock",
    rules.wrap && "king and ace meet",
    rules.dead_king && "nothing goes on a king",
  ]
    .filter(Boolean)
    .join(", ");
}

export function resultOf(state: State): string {
  return state.is_cleared
    ? `Cleared in ${clock(state.seconds)}, for a score of ${score(state.strokes)}`
    : `Out of moves, with ${count(state.strokes, "card")} left`;
}

/** The date of the daily round in play, if it is not finished and its day has passed. */
export function earlierDay({ round }: SessionState): string | null {
  const date = round && !round.is_finished ? round.scorecard.date : null;
  return date && date < new Date().toISOString().slice(0, 10) ? date : null;
}

// The engine speaks of the records as a file, which a player in a browser cannot reach.
const NO_RECORDS =
  "Your stored games cannot be read, so nothing will be saved. Clear this site's data to start afresh.";

export const warningOf = ({ warning, warning_reason }: SessionState): string | null =>
  warning_reason === "records" ? NO_RECORDS : warning;

export const troubleOf = (error: Error): string =>
  error instanceof EngineError && error.data?.type === "RecordsError" ? NO_RECORDS : error.message;
