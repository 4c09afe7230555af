import type { Card, Review, SessionState, State } from "golf-solitaire";

/** A slot's index, or the stock. */
export type Place = number | "stock";

export type DialogName =
  "menu" | "variants" | "number" | "link" | "coach" | "scorecard" | "records" | "help";

/** All that is on the screen. */
export interface Scene {
  session: SessionState;
  state: State;
  /** When the state was given, by `performance.now()`. */
  stateAt: number;
  message: string;
  /** Trouble that stays up until it is dismissed. */
  warnings: string[];
  hinted: Place | null;
  /** The place whose tap was just refused. */
  refused: Place | null;
  /** What to animate: a new deal, a card that came to the waste, or one that went back. */
  motion: { kind: "deal" } | { kind: "play" | "undo"; place: Place; under: Card | null } | null;
  /** Counts the deals shown, so that each is dealt afresh. */
  deals: number;
  isThinking: boolean;
  dialog: DialogName | null;
  review: Review | null;
}
