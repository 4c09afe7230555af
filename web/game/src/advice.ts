// What the game says of its own about hints and reviews, beside the engine's sentences.

import type { Advice, Card, Review, ReviewedMove } from "golf-solitaire";
import { printed } from "./words";

// A phone may kill a page that takes all the memory that opening advice would like.
export const ADVICE_LIMIT = matchMedia("(pointer: coarse)").matches ? { memory: 48_000_000 } : {};

export const PROSPECTS: Record<Review["outcome"], string> = {
  cleared: "You have won.",
  "still clearable": "Yes, you can still win.",
  "lost at the fork": "No, it is too late. The coach can show where it was lost.",
  "never clearable": "No, this deal could never be won.",
};

const doing = (card: Card | null) => (card ? `playing ${printed(card)}` : "turning the stock");

/** A real chance is never rounded to none, nor a real risk. */
function percent(chance: number, isExact: boolean): string {
  if (chance > 0 && chance < 0.01) return "under 1%";
  if (chance < 1 && chance > 0.99) return "over 99%";
  return `${isExact ? "" : "about "}${Math.round(100 * chance)}%`;
}

/** The fair hint plays for the score. `odds` plays for a clear, and may prefer another move. */
export function chanceToClear(hint: Advice, odds: Advice): string {
  const own = odds.options.find(({ move }) => move === hint.move)?.clear_chance ?? 0;
  const [after, best] = [own, odds.clear_chance ?? 0].map((chance) => percent(chance, odds.exact));
  return after === best
    ? `The chance to clear is ${best}.`
    : `The chance to clear is then ${after}, but ${doing(odds.card)} keeps ${best}.`;
}

export const betterMoveOf = (judged: ReviewedMove): string =>
  `The better move, in blue, is ${doing(judged.better_card)}.`;
