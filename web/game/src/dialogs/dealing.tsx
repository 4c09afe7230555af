import { useState } from "preact/hooks";
import { linkTo } from "../links";
import { summaryOf, titleOf } from "../words";
import { Dialog, type Props, Share, useAnswer } from "./dialog";

export function Variants({ controller }: Props) {
  const { engine, scene } = controller;
  const builtIn = useAnswer(async () => {
    const { variants } = await engine.call("info");
    return Promise.all(variants.map((variant) => engine.call("variant", { variant })));
  });
  return (
    <Dialog controller={controller} title="Variant">
      <label class="file">
        Open a level file…
        <input
          type="file"
          class="unseen"
          accept=".json,application/json"
          onChange={({ currentTarget: { files } }) => files?.[0] && controller.openLevel(files[0])}
        />
      </label>
      <div class="list">
        {builtIn instanceof Error
          ? builtIn.message
          : builtIn?.map((rules) => (
              <button
                key={rules.name}
                type="button"
                aria-current={rules.name === scene.session.rules.name}
                onClick={() =>
                  controller.deal("session_switch", { mode: "single", variant: rules.name })
                }
              >
                <strong>{titleOf(rules)}</strong>
                <small>{summaryOf(rules)}</small>
              </button>
            ))}
      </div>
    </Dialog>
  );
}

export function DealByNumber({ controller }: Props) {
  const [problem, setProblem] = useState("");
  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const number = String(new FormData(event.target as HTMLFormElement).get("number"));
    try {
      const { game } = await controller.engine.call("new_game", { number });
      await controller.engine.call("close", { game });
      controller.deal("session_new_game", { number });
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  return (
    <Dialog controller={controller} title="Deal by number">
      <p>A number gives the same cards to everyone, for ever.</p>
      <form class="row" onSubmit={submit}>
        <input name="number" inputMode="numeric" aria-label="Deal number" autoComplete="off" />
        <button type="submit" class="primary">
          Deal
        </button>
      </form>
      <p class="problem" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}

export function DealLink({ controller }: Props) {
  const { number, rules } = controller.scene.session;
  const link = linkTo({ deal: number ?? "", variant: rules.name });
  return (
    <Dialog controller={controller} title="Link to this deal">
      <p>Whoever opens this link gets the same cards, from the start.</p>
      <div class="row">
        <input
          readOnly
          aria-label="Link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Share text={link} label="Share" />
      </div>
    </Dialog>
  );
}
