/** The rules that every variant shares, for the help and for a first visitor who is waiting. */
export function HowToPlay() {
  return (
    <ul class="rules">
      <li>
        <strong>The goal</strong> is to clear the table, by playing its cards to the waste.
      </li>
      <li>
        <strong>Play</strong> any bright card that is one rank above or below the waste's top card,
        in any suit.
      </li>
      <li>
        <strong>Turn the stock</strong> when you are stuck, or when waiting is better. You go
        through it only once.
      </li>
      <li>
        <strong>The lowest score wins.</strong> Each card left is a stroke. After a clear, each
        stock card left takes one off.
      </li>
    </ul>
  );
}
