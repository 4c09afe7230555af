import { Chart } from "./chart";
import { Dialog, type Props } from "./dialog";

export function Coach({ controller }: Props) {
  const { review, isThinking, message, session } = controller.scene;
  const fork = review?.fork ?? null;
  const isClosed = session.round?.is_finished;
  return (
    <Dialog controller={controller} title="Coach's review">
      {review && review.moves.length > 0 && <Chart review={review} />}
      {fork !== null && !isClosed && (
        <button type="button" class="primary" onClick={() => controller.goBack(fork)}>
          Jump to the fork, move {fork + 1}
        </button>
      )}
      <p aria-live="polite">{review?.summary}</p>
      {!review?.fair && (
        <p class={`aside ${isThinking ? "thinking" : ""}`}>
          {isThinking ? "Telling mistakes from bad luck…" : message}
        </p>
      )}
      <div class="list">
        {review?.key_moves.map((index) => (
          <button
            key={index}
            type="button"
            disabled={isClosed}
            onClick={() => controller.goBack(index)}
          >
            <strong>
              Move {index + 1}
              {index === fork && ", the fork"}
            </strong>
            <span>{review.moves[index]?.text}</span>
          </button>
        ))}
      </div>
      {review && review.key_moves.length > 0 && !isClosed && (
        <p class="aside">Choose a move to go back and try again from there.</p>
      )}
    </Dialog>
  );
}
