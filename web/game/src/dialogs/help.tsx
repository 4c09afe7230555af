import { summaryOf, titleOf } from "../words";
import { Dialog, type Props } from "./dialog";

const KEYS = {
  "1 to 9, 0": "Play the card with that mark",
  "Tab, Enter": "Choose any card, and play it",
  Space: "Turn the stock",
  "Ctrl+Z, Ctrl+Y": "Undo, redo",
  "H, F, W": "Hint, fair hint, can I still win?",
  "C, M": "Coach's review, menu",
};

export function Help({ controller }: Props) {
  const { rules } = controller.scene.session;
  return (
    <Dialog controller={controller} title="How to play">
      <p>
        Clear the table. Play any bright card that is one rank above or below the waste's top card,
        in any suit. Turn the stock when you are stuck, or when waiting is better.
      </p>
      <p>
        Each card left is a stroke against you. After a clear, each stock card left takes one off.
        The lowest score wins.
      </p>
      <p>
        <strong>{titleOf(rules)}.</strong> {summaryOf(rules)}.{" "}
        {!rules.wrap && "King and ace do not meet. "}
        {rules.jokers > 0 && "A joker goes on anything, and takes anything."}
      </p>
      <p>
        <strong>Hint</strong> looks at every card, even the hidden ones. <strong>Fair hint</strong>{" "}
        sees only what you see, and gives the odds.
      </p>
      <dl class="keys">
        {Object.entries(KEYS).map(([keys, meaning]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">Your games stay on this device. Nothing is sent anywhere.</p>
    </Dialog>
  );
}
