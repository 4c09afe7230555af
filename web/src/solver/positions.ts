// A plain position, as the arguments of golf_set_position.

import type { PlainCard, Position } from "../results.js";
import { JOKER, NO_CARD, nameOf, rankOf, readCard, UNKNOWN } from "./cards.js";
import { Input } from "./input.js";
import { MOST_SLOTS, type Rules, readVariant } from "./variants.js";

export const [MOST_STOCK, MOST_CARDS] = [111, 512];

const KEYS = "variant columns slots waste stock played strict number".split(" ") as Key[];
type Key = keyof Position;

/** A card, or the lack of one, with the way that the caller wrote it. */
export interface Placed {
  code: number;
  place: string;
  written: PlainCard | null;
}

export interface Cards {
  rules: Rules;
  isInColumns: boolean;
  slots: Placed[];
  waste: Placed;
  stock: Placed[];
  played: Placed[];
}

export function readPosition(position: unknown): Cards {
  const whole = new Input(position, "position", "bad-position");
  const given = whole.keys(KEYS, "");
  const rules = readVariant(given.variant.value);
  const isInColumns = !given.columns.isEmpty;
  if (isInColumns !== given.slots.isEmpty) whole.refuse("must have slots or columns, and not both");
  const cards = {
    rules,
    isInColumns,
    slots: isInColumns ? readColumns(given.columns, rules) : readSlots(given.slots),
    waste: cardOrGap(given.waste),
    stock: readPile(given.stock, MOST_STOCK),
    played: readPile(given.played.or([]), MOST_CARDS),
  };
  if (cards.waste.code === UNKNOWN) given.waste.refuse("is face up, so it cannot be ??");
  if (given.strict.or(false).flag()) checkDeckHolds(cards);
  return cards;
}

const gap = (place: string): Placed => ({ code: NO_CARD, place, written: null });
const cardOrGap = (input: Input) => (input.value === null ? gap(input.name) : card(input));
const readSlots = (slots: Input) => slots.list(MOST_SLOTS).map(cardOrGap);

function card(input: Input): Placed {
  return { code: readCard(input), place: input.name, written: input.value as PlainCard };
}

/** As in Python, a pile may also be text, with spaces or commas between its cards. */
function readPile(pile: Input, most: number): Placed[] {
  const items = typeof pile.value === "string" ? (pile.value.match(/[^\s,]+/g) ?? []) : pile.value;
  return new Input(items, pile.name, "bad-position").list(most).map(card);
}

function readColumns(given: Input, { size, columns, covers }: Rules): Placed[] {
  if (covers) given.refuse("cannot be given for a layout, so give its cards as slots");
  const piles = given.list(MOST_SLOTS).map((pile) => readPile(pile, size / columns));
  if (piles.length !== columns) given.refuse(`must have ${columns} lists, not ${piles.length}`);
  return Array.from({ length: size }, (_, slot) => {
    const [column, row] = [slot % columns, Math.floor(slot / columns)];
    return piles[column]?.[row] ?? gap(`columns[${column}][${row}]`);
  });
}

/** A card with no suit may be any of its rank. */
function checkDeckHolds({ rules, slots, waste, stock, played }: Cards): void {
  const named = [...slots, waste, ...stock, ...played];
  for (const [at, { code, place }] of named.entries()) {
    if (code === NO_CARD || code === UNKNOWN) continue;
    const ofRank = named.slice(0, at + 1).filter((other) => rankOf(other.code) === rankOf(code));
    const copies = code === rankOf(code) ? [] : ofRank.filter((other) => other.code === code);
    const most = code === JOKER ? rules.jokers : 4 * rules.decks;
    if (ofRank.length > most || copies.length > rules.decks) {
      new Input(code, place, "bad-position").refuse(
        `is one ${nameOf(code)} more than the deck holds`,
      );
    }
  }
}

/** The position once a slot's card, or else the stock's, is on the waste. No card is respelled. */
export function moved(position: Position, cards: Cards, slot: number | null): Position {
  const written = (pile: Placed[]) => pile.flatMap((each) => each.written ?? []);
  const stock = written(cards.stock);
  const waste = (slot === null ? stock.shift() : cards.slots[slot]?.written) ?? null;
  const slots = cards.slots.map((each, at) => (at === slot ? gap(each.place) : each));
  const { columns } = cards.rules;
  const inColumn = (_: unknown, column: number) =>
    written(slots.filter((_, at) => at % columns === column));
  const tableau = cards.isInColumns
    ? { columns: Array.from({ length: columns }, inColumn) }
    : { slots: slots.map((each) => each.written) };
  return { ...position, ...tableau, waste, stock, played: written([...cards.played, cards.waste]) };
}
