// Turns what the player does into calls to the engine, and the answers into a scene.
// Every rule, score and search is the engine's.

import {
  type Args,
  type Engine,
  EngineError,
  type Method,
  type Result,
  type SessionState,
  type State,
  type Step,
} from "golf-solitaire";
import { betterThan, chanceToClear, PROSPECTS } from "./advice";
import { takeLink } from "./links";
import type { DialogName, Place, Scene } from "./scene";
import { earlierDay, resultOf, score, warningOf } from "./words";

type Dealing = { [M in Method]: Result<M> extends SessionState ? M : never }[Method];

const WELCOME = "Play a bright card that is one above or below the waste card.";
const CALM = { message: "", hinted: null, refused: null, motion: null, isThinking: false };

const placeOf = (step: Pick<Step, "slot_index">): Place => step.slot_index ?? "stock";

export class Controller {
  scene = { ...CALM, warnings: [] as string[], deals: 0, dialog: null, review: null } as Scene;
  onChange = () => {};
  #actions = Promise.resolve();
  #dealing = 0; // deals asked for and not yet shown; a tap meanwhile was meant for the old one
  #question = 0; // counts them, so that a stale answer is dropped

  constructor(readonly engine: Engine) {}

  /** Opens the page's link, or else carries on from last time. */
  async open(): Promise<void> {
    if (!(await this.#followLink())) await this.#enter(await this.engine.call("session_resume"));
    if (this.scene.state.moves.length === 0 && !this.scene.message)
      this.#show({ message: WELCOME });
  }

  openLink = () => this.#act(() => this.#followLink());
  warn = (warning: string) =>
    this.#show({ warnings: [...new Set([...this.scene.warnings, warning])] });
  dismissWarnings = () => this.#show({ warnings: [] });
  say = (message: string) => this.#show({ message });

  deal = async <M extends Dealing>(method: M, ...params: Args<M>) => {
    const dealt = this.#act(async () => {
      this.#show({ dialog: null, message: "Dealing…", isThinking: true });
      await this.#enter(await this.engine.call(method, ...params));
    });
    this.#dealing++;
    await dealt;
    this.#dealing--;
  };

  openLevel = (file: File) =>
    this.#act(async () => {
      try {
        const text = await file.slice(0, 150_000).text();
        const { definition: variant } = await this.engine.call("read_variant", { text });
        this.deal("session_switch", { mode: "single", variant });
      } catch (error) {
        this.showDialog(null);
        this.warn(`${file.name}: ${(error as Error).message}`);
      }
    });

  setWinnable = (mode: "single" | "round", winnable: boolean) =>
    this.#act(async () => {
      const session = await this.engine.call("session_winnable", { mode, winnable });
      this.#show({ session });
      await this.#follow(session);
    });

  /** After a deal that is over: the next hole, or a new game. */
  moveOn = () => {
    const { round } = this.scene.session;
    if (this.#dealing) return;
    if (!round) return this.deal("session_new_game");
    if (round.is_finished) return this.deal("session_switch", { mode: "single" });
    this.deal("session_finish_hole");
    this.showDialog("scorecard");
  };

  /** Plays a slot or the stock, or a move as the engine reads one. */
  play = (what: Place | { move: number }) =>
    this.#change(typeof what === "object" ? null : what, async (game) => {
      const under = this.scene.state.view.waste;
      const choice =
        what === "stock" ? { move: "t" } : typeof what === "object" ? what : { slot: what };
      const state = await this.engine.call("play", { game, ...choice });
      this.#showState(state, { motion: { kind: "play", place: placeOf(state), under } });
    });

  step = (method: "undo" | "redo") =>
    this.#change(null, async (game) => {
      const under = this.scene.state.view.waste;
      const state = await this.engine.call(method, { game });
      const kind = method === "undo" ? "undo" : "play";
      this.#showState(state, { motion: { kind, place: placeOf(state), under } });
    });

  /** Goes back to before a move of the review, and marks the better one. */
  goBack = (index: number) => {
    const judged = this.scene.review?.moves[index];
    const better = judged && betterThan(judged);
    return this.#change(null, async (game) => {
      this.#showState(await this.engine.call("seek", { game, index }), {
        dialog: null,
        hinted: better ? placeOf(better.step) : null,
        message: `Back at move ${index + 1}. ${better?.text ?? ""}`,
      });
    });
  };

  hint = () =>
    this.#think(async (game, show) => {
      const hint = await this.engine.call("hint", { game });
      show(hint ? { hinted: placeOf(hint), message: hint.text } : { message: "The deal is over." });
      await this.#save();
    });

  fairHint = () =>
    this.#think(async (game, show) => {
      const advice = await this.engine.call("fair_hint", { game });
      if (!advice) return show({ message: "The deal is over." });
      if (!show({ hinted: placeOf(advice), message: advice.text })) return;
      const [odds] = await Promise.all([
        this.engine.call("advise", { game, objective: "clear" }),
        this.#save(),
      ]);
      show({ message: `${advice.text} ${chanceToClear(advice, odds)}` });
    });

  canStillWin = () =>
    this.#think(async (game, show) => {
      const isOpen = await this.engine.call("can_still_win", { game });
      if (isOpen && !this.scene.state.is_over)
        return show({ message: PROSPECTS["still clearable"] });
      if (!show({ message: isOpen ? "" : "No." })) return;
      const { outcome } = await this.engine.call("review", { game, fair: false });
      show({ message: PROSPECTS[outcome] });
    });

  /** Hindsight is ready at once. What the player could have known follows. */
  coach = () => {
    this.#show({ review: null });
    this.showDialog("coach");
    return this.#think(async (game, show) => {
      for (const fair of [false, true]) {
        if (!show({ review: await this.engine.call("review", { game, fair }) })) return;
      }
    });
  };

  stopThinking = () => this.#act(async () => this.say(""));

  /** The clock stops while a dialog covers the table. */
  showDialog = (dialog: DialogName | null) =>
    this.#act(async () => {
      this.#show({ dialog });
      await this.#runClock(dialog === null);
    });

  /** The player is looking elsewhere, and may never come back. */
  leave = () =>
    this.#queue(async () => {
      await this.#runClock(false);
      await this.#follow(await this.engine.call("session_flush"));
    });

  /** The player is back, and may have played on in another tab. */
  comeBack = () => {
    if (!this.#dealing) this.#interrupt();
    return this.#queue(async () => {
      await this.#follow(await this.engine.call("session_resume"));
      if (this.scene.dialog === "coach" && !this.scene.review?.fair) this.coach();
    });
  };

  async #followLink(): Promise<boolean> {
    const link = takeLink();
    if (!link) return false;
    const { deal: number, variant, isDaily } = link;
    try {
      if (number === null && !isDaily) throw new EngineError("It names no deal.");
      const session = await (number === null
        ? this.engine.call("session_switch", { mode: "daily", variant })
        : this.engine.call("session_new_game", { number, variant }));
      await this.#enter(session);
      return true;
    } catch (error) {
      this.warn(`That link cannot be opened. ${(error as Error).message}`);
      return false;
    }
  }

  async #enter(session: SessionState): Promise<void> {
    const [{ round }, warning, date] = [session, warningOf(session), earlierDay(session)];
    const deals = this.scene.deals + 1;
    this.#showState(session.state as State, {
      session,
      deals,
      dialog: null,
      motion: { kind: "deal" },
    });
    if (warning) this.warn(warning);
    if (date) this.say(`This is the daily course of ${date}. The menu has today's.`);
    if (round?.is_finished) this.say(`The round is over, at ${score(round.scorecard.total)}.`);
    await this.#runClock(true);
  }

  async #runClock(isOn: boolean): Promise<void> {
    const method =
      isOn && !document.hidden && !this.scene.session.round?.is_finished ? "resume" : "pause";
    const state = await this.engine.call(method, { game: this.scene.state.game });
    this.#show({ state, stateAt: performance.now() });
  }

  async #save(): Promise<void> {
    await this.#follow(await this.engine.call("session_save"));
  }

  /** Takes up the session's game if it is a new one, as it is once another tab has played on. */
  async #follow(session: SessionState): Promise<void> {
    const [state, warning] = [session.state as State, warningOf(session)];
    if (session.warning_reason === "caught-up") {
      this.#question++;
      this.#show({ ...CALM, dialog: null, message: "This game was carried on in another tab." });
    } else if (warning) this.warn(warning);
    if (state.game === this.scene.state.game) return;
    this.#show({ session, state, stateAt: performance.now() });
    await this.#runClock(this.scene.dialog === null);
  }

  /** Changes the game and keeps it, or says why that cannot be done. */
  #change(tapped: Place | null, change: (game: number) => Promise<void>): Promise<void> {
    if (this.#dealing) return Promise.resolve();
    return this.#act(async () => {
      try {
        if (this.scene.session.round?.is_finished) throw new EngineError("The round is over.");
        await change(this.scene.state.game);
      } catch (error) {
        this.#show({ refused: tapped });
        throw error;
      }
      await this.#save();
    });
  }

  /** Asks what may take long. Any later action cancels it, and then `show` gives false. */
  #think(ask: (game: number, show: (change: Partial<Scene>) => boolean) => Promise<unknown>) {
    return this.#act(async () => {
      const question = ++this.#question;
      const show = (change: Partial<Scene>) => {
        if (question === this.#question) this.#show(change);
        return question === this.#question;
      };
      const thinking = "Thinking…";
      show({ message: thinking, hinted: null, isThinking: true });
      ask(this.scene.state.game, show)
        .catch((error: Error) => show({ message: error.message }))
        .then(() => {
          const { message } = this.scene;
          show({ isThinking: false, message: message === thinking ? "" : message });
        });
    });
  }

  #act(action: () => Promise<unknown>): Promise<void> {
    // At once, since an action ahead in the queue may itself be waiting for a search.
    this.#interrupt();
    return this.#queue(() => {
      this.#interrupt();
      return action();
    });
  }

  #interrupt(): void {
    this.#question++;
    if (!this.scene.isThinking) return;
    this.#show({
      isThinking: false,
      message: this.scene.hinted === null ? "" : this.scene.message,
    });
    this.engine.call("cancel").catch(() => {});
  }

  /** One at a time, so that quick taps are played in order. */
  #queue(action: () => Promise<unknown>): Promise<void> {
    this.#actions = this.#actions.then(action).then(
      () => {},
      (error: EngineError) => {
        this.#show({ isThinking: false, message: error.data?.text ?? error.message });
      },
    );
    return this.#actions;
  }

  #showState(state: State, change: Partial<Scene>): void {
    const message = state.is_over ? `${resultOf(state)}.` : "";
    this.#show({ ...CALM, message, state, stateAt: performance.now(), ...change });
  }

  #show(change: Partial<Scene>): void {
    this.scene = { ...this.scene, ...change };
    this.onChange();
  }
}
