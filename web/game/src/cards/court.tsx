import { Pip } from "./pips";

const [GOLD, RED, BLUE, SKIN, INK] = ["#e9b53a", "#c22b30", "#27498f", "#fbe3c8", "#23252b"];

const HATS: Record<string, string> = {
  J: "M-12-36C-16-47 8-52 14-42L11-36Z",
  Q: "M-9-37-12-46-6-42-3-48 0-43 3-48 6-42 12-46 9-37Z",
  K: "M-10-36-13-50-6-43 0-52 6-43 13-50 10-36Z",
  JK: "M-10-35Q-12-43-20-41Q-12-53-4-43Q-3-50 0-53Q3-50 4-43Q12-53 20-41Q12-43 10-35Z",
};
const HAIR: Record<string, string> = {
  Q: "M-9-38C-16-32-11-22-17-13H17C11-22 16-32 9-38Z",
  K: "M-10-37C-14-31-12-25-15-20H15C12-25 14-31 10-37Z",
};

/** A figure from the waist up. It stands on y = 0, and is 54 wide and 54 tall. */
export function Figure({ rank, suit }: { rank: string; suit: string }) {
  const [robe, trim] = "DH".includes(suit || "-") ? [RED, BLUE] : [BLUE, RED];
  return (
    <g stroke={INK} stroke-width="0.7" stroke-linejoin="round">
      <path
        fill={rank === "K" ? "#dcdde2" : "#b9772b"}
        d={HAIR[rank] ?? "M-10-37Q-14-30-11-24H11Q14-30 10-37Z"}
      />
      <path fill={robe} d="M-27 0V-7Q-24-16-8-19H8Q24-16 27-7V0Z" />
      <path fill={trim} d="M-9-19-5 0H5L9-19Z" />
      <path fill={GOLD} d="M-14-18-9 0H-5L-9-19ZM14-18 9 0H5L9-19Z" />
      <path fill={SKIN} d="M-8-37V-28C-8-14 8-14 8-28V-37Z" />
      {rank === "K" && (
        <path fill="#dcdde2" d="M-8-28Q-4-23 0-25Q4-23 8-28Q8-16 0-11Q-8-16-8-28Z" />
      )}
      <path fill="none" stroke-linecap="round" d="M-5.5-32h3M2.5-32h3M0-31l-1 4h1.5" />
      <path
        fill="none"
        stroke={RED}
        stroke-width="1.1"
        stroke-linecap="round"
        d="M-2-23q2 1.3 4 0"
      />
      <path fill={rank.startsWith("J") ? trim : GOLD} d={HATS[rank]} />
      {rank === "J" && <path fill={GOLD} d="M6-45Q14-55 22-51Q17-44 9-42Z" />}
      <g fill={GOLD} stroke="none">
        {suit && [-19, 19].map((x) => <Pip key={x} suit={suit} x={x} y={-7} size={8} />)}
      </g>
    </g>
  );
}

/** The figure twice, foot to foot, in a frame. */
export function Court({ rank, suit }: { rank: string; suit: string }) {
  return (
    <g transform="translate(50 70)">
      <rect x="-27" y="-57" width="54" height="114" rx="2" fill="#fdf6e0" stroke={BLUE} />
      <Figure rank={rank} suit={suit} />
      <g transform="scale(-1)">
        <Figure rank={rank} suit={suit} />
      </g>
    </g>
  );
}
