import { useState } from "preact/hooks";
import type { DialogName } from "../scene";
import { earlierDay, titleOf } from "../words";
import { Dialog, type Props } from "./dialog";

/** A label, its action and, if that cannot be undone, what to ask first. */
type Item = [string, () => void, string?] | false;

export function Menu({ controller }: Props) {
  const { mode, rules, round, winnable } = controller.scene.session;
  const open = (name: DialogName) => () => controller.showDialog(name);
  const daily = (choice: { fresh: boolean }) =>
    controller.deal("session_switch", { mode: "daily", ...choice });
  const [asked, setAsked] = useState("");
  const isInRound = round !== null && !round.is_finished;
  const groups: Record<string, Item[]> = {
    Deal: [
      round === null && ["New game", () => controller.deal("session_new_game")],
      !round?.is_finished && ["Same deal again", () => controller.deal("session_restart")],
      ["Deal by number", open("number")],
      ["Link to this deal", open("link")],
      [`Variant: ${titleOf(rules)}`, open("variants")],
      round !== null && [
        "Back to the single game",
        () => controller.deal("session_switch", { mode: "single" }),
      ],
    ],
    Rounds: [
      mode === "round"
        ? ["Start a fresh round", () => controller.deal("session_new_round"), "Give up this round?"]
        : ["Nine holes", () => controller.deal("session_switch", { mode: "round" })],
      earlierDay(controller.scene.session)
        ? ["Today's course", () => daily({ fresh: true }), "Give up this round?"]
        : ["Daily course", () => daily({ fresh: false })],
      round !== null && ["Scorecard", open("scorecard")],
      isInRound && ["Score this hole as it is", controller.moveOn, "Score it for good?"],
    ],
    More: [
      ["Coach's review", controller.coach],
      ["Best times", open("records")],
      ["How to play", open("help")],
    ],
  };
  const switches = { single: "Only winnable deals", round: "Only winnable holes in new rounds" };
  return (
    <Dialog controller={controller} title="Golf solitaire">
      {Object.entries(groups).map(([name, items]) => (
        <section key={name}>
          <h3>{name}</h3>
          <div class="grid">
            {items
              .filter((item) => item !== false)
              .map(([label, action, question]) => (
                <button
                  key={label}
                  type="button"
                  class={asked === label ? "primary" : ""}
                  onClick={question && asked !== label ? () => setAsked(label) : action}
                >
                  {asked === label ? question : label}
                </button>
              ))}
          </div>
        </section>
      ))}
      {(["single", "round"] as const).map((kind) => (
        <label key={kind} class="switch">
          <input
            type="checkbox"
            defaultChecked={winnable[kind]}
            onChange={(event) => controller.setWinnable(kind, event.currentTarget.checked)}
          />
          {switches[kind]}
        </label>
      ))}
    </Dialog>
  );
}
