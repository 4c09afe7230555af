import { linkTo } from "../links";
import { clock, score, titleOf, troubleOf } from "../words";
import { Dialog, type Props, Share, useAnswer } from "./dialog";

const MOST_BESTS = 10;

export function Scorecard({ controller }: Props) {
  const { round, rules } = controller.scene.session;
  if (!round) return null;
  const { holes, total, best_total, date } = round.scorecard;
  const link = date ? `\n${linkTo({ daily: "", variant: rules.name })}` : "";
  return (
    <Dialog controller={controller} title={round.is_finished ? "Round complete" : "Scorecard"}>
      <p>
        {titleOf(rules)}, {date ? `the daily course of ${date}` : `${round.holes} holes`}. The
        lowest score wins.
      </p>
      <table>
        <Head names={["Hole", "Score", "Best possible", "Hints", "Undos"]} />
        <tbody>
          {Array.from({ length: round.holes }, (_, at) => at + 1).map((number) => {
            const hole = holes[number - 1];
            return (
              <tr key={number} aria-current={!hole && number === round.hole}>
                <th scope="row">{number}</th>
                <td class={hole && hole.strokes <= 0 ? "good" : ""}>
                  {hole && score(hole.strokes)}
                </td>
                <td>{hole && score(hole.best_strokes)}</td>
                <td>{hole?.hints_used || ""}</td>
                <td>{hole?.undos_used || ""}</td>
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            <td>{score(total)}</td>
            <td>{score(best_total)}</td>
            <td colSpan={2} />
          </tr>
        </tfoot>
      </table>
      <div class="buttons">
        {!round.is_finished && (
          <button type="button" class="primary" onClick={() => controller.showDialog(null)}>
            Play hole {round.hole}
          </button>
        )}
        <Share text={round.share + link} label="Share the scorecard" />
      </div>
    </Dialog>
  );
}

export function BestTimes({ controller }: Props) {
  const { engine, scene } = controller;
  const variant = scene.session.rules.name;
  const answer = useAnswer(() =>
    Promise.all([engine.call("statistics", { variant }), engine.call("bests", { variant })]),
  );
  const [totals, bests] = Array.isArray(answer) ? answer : [];
  const clears = bests?.filter((best) => best.seconds !== null).slice(0, MOST_BESTS) ?? [];
  return (
    <Dialog controller={controller} title={`Best times: ${titleOf(scene.session.rules)}`}>
      {answer instanceof Error && <p class="problem">{troubleOf(answer)}</p>}
      {totals && (
        <p>
          Played {totals.played}: {totals.cleared} cleared, {totals.lost} lost, {totals.abandoned}{" "}
          left unfinished. {clears.length === 0 && "Clear a deal to set a time."}
        </p>
      )}
      {clears.length > 0 && (
        <table>
          <Head names={["Deal", "Time", "Best score", "Hints"]} />
          <tbody>
            {clears.map(({ deal_number: number, seconds, strokes, used_hints }) => (
              <tr key={number}>
                <th scope="row">
                  <button
                    type="button"
                    class="link"
                    onClick={() => controller.deal("session_new_game", { number })}
                  >
                    {number}
                  </button>
                </th>
                <td>{clock(seconds ?? 0)}</td>
                <td>{score(strokes)}</td>
                <td>{used_hints ? "yes" : "no"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}

function Head({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
