import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Controller } from "./controller";
import { Dialogs } from "./dialogs/dialogs";
import { Header } from "./header";
import { Icon, type IconName } from "./icons";
import { onKey } from "./keys";
import { Table } from "./table";
import { resultOf } from "./words";

/** A button that is clicked leaves the focus alone, so that Space still turns the stock. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

export function App({ controller }: { controller: Controller }) {
  const [scene, setScene] = useState(controller.scene);
  useLayoutEffect(() => {
    controller.onChange = () => setScene(controller.scene);
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", (event) => onKey(controller, event), { signal });
    addEventListener("hashchange", controller.openLink, { signal });
    addEventListener("focus", controller.comeBack, { signal });
    addEventListener("blur", controller.leave, { signal });
    const onVisibility = () => (document.hidden ? controller.leave() : controller.comeBack());
    document.addEventListener("visibilitychange", onVisibility, { signal });
    return () => listening.abort();
  }, [controller]);

  const tools: [IconName, string, string, () => void][] = [
    ["undo", "Undo", "Control+Z", () => controller.step("undo")],
    ["hint", "Hint", "H", controller.hint],
    ["fair", "Fair hint", "F", controller.fairHint],
    ["flag", "Can I still win?", "W", controller.canStillWin],
    ["menu", "Menu", "M", () => controller.showDialog("menu")],
  ];
  const isFinished = scene.state.is_over || scene.session.round?.is_finished;
  return (
    <>
      <Header scene={scene} />
      <main>
        {scene.warnings.length > 0 && (
          <div class="warning" role="alert">
            <p>{scene.warnings.join(" ")}</p>
            <button type="button" onClick={controller.dismissWarnings}>
              OK
            </button>
          </div>
        )}
        <Table scene={scene} play={controller.play} say={controller.say} />
        {isFinished && <Ending controller={controller} />}
      </main>
      <p class={`message ${scene.isThinking ? "thinking" : ""}`} role="status">
        {scene.message}
      </p>
      <nav aria-label="Tools">
        {tools.map(([icon, label, key, action]) => (
          <button
            key={icon}
            type="button"
            aria-keyshortcuts={key}
            onClick={action}
            onMouseDown={keepFocus}
          >
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </nav>
      <Dialogs controller={controller} />
    </>
  );
}

function Ending({ controller }: { controller: Controller }) {
  const { state, session } = controller.scene;
  const round = session.round?.is_finished ? null : session.round;
  const next = round && (round.hole < round.holes ? "Next hole" : "Finish the round");
  useEffect(() => document.querySelector<HTMLElement>(".ending")?.focus(), []);
  return (
    <section
      class={`ending ${state.is_cleared ? "cleared" : ""}`}
      aria-label="Result"
      tabIndex={-1}
    >
      <h2>{session.round?.is_finished ? "The round is over" : resultOf(state)}</h2>
      <div class="buttons">
        <button type="button" class="primary" onClick={controller.moveOn}>
          {next ?? (session.round ? "Single game" : "New game")}
        </button>
        <button type="button" onClick={controller.coach}>
          Coach's review
        </button>
        {session.round ? (
          <button type="button" onClick={() => controller.showDialog("scorecard")}>
            Scorecard
          </button>
        ) : (
          <button type="button" onClick={() => controller.deal("session_restart")}>
            Same deal again
          </button>
        )}
      </div>
    </section>
  );
}
