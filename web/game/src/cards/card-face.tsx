// A card is drawn 100 wide and 140 tall.

import type { Card } from "golf-solitaire";
import { Court, Figure } from "./court";
import { Pip, Pips } from "./pips";

interface Parts {
  rank: string;
  suit: string;
}

const isCourt = (rank: string) => /[JQK]/.test(rank);

/** A small card has large print along its top, which is all that shows when it is covered. */
export function CardFace({ card, isSmall }: { card: Card; isSmall?: boolean }) {
  const [rank = "", suit = ""] = card === "JK" ? [card] : card;
  const colour = suit ? ("DH".includes(suit) ? "red" : "black") : "joker";
  return (
    <svg class={`face ${colour}`} viewBox="0 0 100 140" aria-hidden="true">
      <rect class="paper" x="0.5" y="0.5" width="99" height="139" rx="8" />
      {isSmall ? <LargePrint rank={rank} suit={suit} /> : <Standard rank={rank} suit={suit} />}
    </svg>
  );
}

function Standard({ rank, suit }: Parts) {
  const corner = (
    <>
      <Rank rank={rank} x={12} y={22} size={22} />
      {suit && <Pip suit={suit} x={12} y={33} size={14} />}
    </>
  );
  return (
    <>
      {corner}
      <g transform="rotate(180 50 70)">{corner}</g>
      {rank === "A" && <Pip suit={suit} x={50} y={70} size={suit === "S" ? 54 : 40} />}
      {isCourt(rank) ? <Court rank={rank} suit={suit} /> : <Pips rank={rank} suit={suit} />}
    </>
  );
}

function LargePrint({ rank, suit }: Parts) {
  return (
    <>
      <Rank rank={rank} x={28} y={39} size={47} />
      {suit && <Pip suit={suit} x={76} y={23} size={33} />}
      {isCourt(rank) ? (
        <g transform="translate(50 133) scale(1.6)">
          <Figure rank={rank} suit={suit} />
        </g>
      ) : (
        <Pip suit={suit} x={50} y={93} size={66} />
      )}
    </>
  );
}

function Rank({ rank, x, y, size }: { rank: string; x: number; y: number; size: number }) {
  const squeezed = { textLength: 0.92 * size, lengthAdjust: "spacingAndGlyphs" };
  return (
    <text x={x} y={y} font-size={size} text-anchor="middle" {...(rank === "T" ? squeezed : {})}>
      {{ T: "10", JK: "★" }[rank] ?? rank}
    </text>
  );
}

export const CardBack = () => <span class="back" />;
