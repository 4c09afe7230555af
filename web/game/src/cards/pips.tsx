// The suits are drawn rather than typed, since some phones turn those characters into emoji.

const SHAPES: Record<string, string> = {
  C: "M-15-10a22 22 0 1 1 30 0a22 22 0 1 1-11 28C5 33 9 42 16 49H-16C-9 42-5 33-4 18a22 22 0 1 1-11-28Z",
  D: "M0-50Q17-22 39 0Q17 22 0 50Q-17 22-39 0Q-17-22 0-50Z",
  H: "M0 47C-10 28-46 4-46-20C-46-36-36-45-24-45C-13-45-4-38 0-26C4-38 13-45 24-45C36-45 46-36 46-20C46 4 10 28 0 47Z",
  S: "M0-50C10-30 44-10 44 12C44 26 35 33 25 33C16 33 8 28 4 21C5 34 9 42 16 49H-16C-9 42-5 34-4 21C-8 28-16 33-25 33C-35 33-44 26-44 12C-44-10-10-30 0-50Z",
};

interface PipProps {
  suit: string;
  x: number;
  y: number;
  size: number;
  isUpsideDown?: boolean;
}

export function Pip({ suit, x, y, size, isUpsideDown }: PipProps) {
  const scale = (isUpsideDown ? -size : size) / 100;
  return <path d={SHAPES[suit]} transform={`translate(${x} ${y}) scale(${scale})`} />;
}

// For each number: the heights, from -1 to 1, of the pips in the outer columns and in the middle.
const THIRDS = [-1, -1 / 3, 1 / 3, 1];
const PATTERNS: Record<string, [number[], number[]]> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [THIRDS, [0]],
  T: [THIRDS, [-2 / 3, 2 / 3]],
};

export function Pips({ rank, suit }: { rank: string; suit: string }) {
  const [outer, middle] = PATTERNS[rank] ?? [[], []];
  const column = (x: number, heights: number[]) =>
    heights.map((y) => (
      <Pip key={y} suit={suit} x={x} y={70 + 42 * y} size={21} isUpsideDown={y > 0} />
    ));
  return (
    <>
      {column(34, outer)}
      {column(50, middle)}
      {column(66, outer)}
    </>
  );
}
