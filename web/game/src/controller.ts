// Turns what the player does into calls to the engine, and the answers into a scene.
// Every rule, score and search is the engine's.

import {
  type Args,
  type Engine,
  EngineError,
  type KeyPosition,
  type Method,
  type Params,
  type Result,
  type ReviewedMove,
  type SessionState,
  type State,
  type Step,
  type Variant,
  type View,
} from "golf-solitaire";
import { ADVICE_LIMIT, betterMoveOf, chanceToClear, PROSPECTS } from "./advice";
import { rememberTable } from "./last-table";
import { knownLevels, rememberLevel } from "./levels";
import { type Link, takeLink } from "./links";
import { type Confirmation, type DialogName, isHalfPlayed, type Place, type Scene } from "./scene";
import { count, otherDay, score, today, WELCOME, warningOf } from "./words";

type Dealing = { [M in Method]: Result<M> extends SessionState ? M : never }[Method];

const CALM = {
  message: "",
  problem: null,
  hinted: null,
  refused: null,
  motion: null,
  isThinking: false,
  isResultClosed: false,
};

const placeOf = (step: Pick<Step, "slot_index">): Place => step.slot_index ?? "stock";
const isSame = (one: View, other: View) => JSON.stringify(one) === JSON.stringify(other);
const stateOf = (session: SessionState) => session.state as State;

export class Controller {
  scene = {
    ...CALM,
    isStarting: true,
    warnings: [] as string[],
    deals: 0,
    catchUps: 0,
    dialog: null,
    confirmation: null,
    review: null,
    roundReview: null,
  } as Scene;
  onChange = () => {};
  #actions = Promise.resolve();
  #dealing = 0; // deals asked for and not yet shown; a tap meanwhile was meant for the old one
  #question = 0; // counts them, so that a stale answer is dropped
  #searches = 0; // that the engine has not yet answered
  #hasMoved = false;
  #retry: (KeyPosition & { game: number }) | null = null;

  /** `last` is a table to show until the engine has started. */
  constructor(
    readonly engine: Pick<Engine, "call">,
    last: SessionState | null,
  ) {
    if (!last) return;
    const state = { ...stateOf(last), is_paused: true };
    this.#show({ session: last, state, message: "Starting…" });
  }

  /** Opens the page's link, or else carries on from last time. */
  open(): Promise<void> {
    const opened = this.#open();
    this.#actions = opened.catch(() => {});
    return opened;
  }

  openLink = () => {
    const link = takeLink();
    if (!link) return;
    this.#interrupt();
    this.comeBack();
    this.#queue(() => this.#followLink(link));
  };

  warn = (warning: string) =>
    this.#show({ warnings: [...new Set([...this.scene.warnings, warning])] });
  dismissWarnings = () => this.#show({ warnings: [], problem: null });
  closeResult = () => this.#show({ isResultClosed: true });
  say = (message: string) => this.#show({ message });

  // Deals and rounds. Whatever gives up play asks first.

  deal = <M extends Dealing>(method: M, ...params: Args<M>) =>
    this.#deal(async () => this.#enter(await this.engine.call(method, ...params)));

  newGame = (number?: string) => this.#deal(() => this.#newGame({ number }));

  daily = () => this.#deal(() => this.#daily(today()));

  restart = () => {
    const action = () => this.deal("session_restart");
    if (!isHalfPlayed(this.scene.state)) return action();
    const text = "The moves that you have played will be lost.";
    return this.#act(() => this.#confirm({ title: "Start again?", text, yes: "Restart", action }));
  };

  newRound = () => {
    const action = () => this.deal("session_new_round");
    if (this.scene.session.round?.is_finished) return action();
    const text = "The holes that you have finished stay among your scorecards.";
    const title = "Give up this round?";
    return this.#act(() => this.#confirm({ title, text, yes: "Give it up", action }));
  };

  /** The next hole, or a new game. */
  moveOn = () => {
    const { session, state } = this.scene;
    if (this.#dealing) return;
    if (!session.round) return this.newGame();
    if (session.round.is_finished) return this.deal("session_switch", { mode: "single" });
    const action = () =>
      this.#deal(async () => {
        const next = await this.engine.call("session_finish_hole");
        if (await this.#enter(next)) await this.#cover("scorecard");
      });
    if (state.is_over) return action();
    const text = `It will count for ${count(state.strokes, "stroke")}, for good.`;
    const title = "Score this hole as it is?";
    return this.#act(() => this.#confirm({ title, text, yes: "Score it", action }));
  };

  setWinnable = (mode: "single" | "round", winnable: boolean) =>
    this.#act(async () => {
      const session = await this.engine.call("session_winnable", { mode, winnable });
      await this.#follow(session);
      this.#show({ session });
    });

  // Moves.

  /** Plays a slot or the stock, or a move as the engine reads one. */
  play = (what: Place | { move: number }) =>
    this.#change(typeof what === "object" ? null : what, async (game) => {
      const { view } = this.scene.state;
      const choice =
        what === "stock" ? { move: "t" } : typeof what === "object" ? what : { slot: what };
      const state = await this.engine.call("play", { game, ...choice });
      const isRetry = this.#retry?.game === game && isSame(this.#retry.view, view);
      this.#showState(state, {
        motion: { kind: "play", place: placeOf(state), under: view.waste },
        message: (isRetry && this.#retry?.retries[state.move]) || "",
      });
    });

  step = (method: "undo" | "redo") =>
    this.#change(null, async (game) => {
      const under = this.scene.state.view.waste;
      const state = await this.engine.call(method, { game });
      const kind = method === "undo" ? "undo" : "play";
      this.#showState(state, { motion: { kind, place: placeOf(state), under } });
    });

  /** Goes back to before a key move of the review, and will judge the move made in its place. */
  tryAgain = (position: KeyPosition, judged: ReviewedMove) => {
    this.showDialog(null);
    return this.#change(null, async (game) => {
      const state = await this.engine.call("seek", { game, index: position.index });
      this.#retry = { ...position, game };
      this.#showState(state, {
        hinted: placeOf({ slot_index: judged.better_slot_index }),
        message: `Back at move ${position.index + 1}. ${betterMoveOf(judged)}`,
      });
    });
  };

  // Questions.

  hint = () =>
    this.#think(async (game, show) => {
      const hint = await this.engine.call("hint", { game });
      show(hint ? { hinted: placeOf(hint), message: hint.text } : { message: "The deal is over." });
      await this.#save();
    });

  fairHint = () =>
    this.#think(async (game, show) => {
      const advice = await this.engine.call("fair_hint", { game, limit: ADVICE_LIMIT });
      if (!advice) return show({ message: "The deal is over." });
      if (!show({ hinted: placeOf(advice), message: advice.text })) return;
      const [, odds] = await Promise.all([
        this.#save(),
        this.engine.call("advise", { game, objective: "clear", limit: ADVICE_LIMIT }),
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
      for (const asked of [{ fair: false }, { fair: true, limit: ADVICE_LIMIT }]) {
        if (!show({ review: await this.engine.call("review", { game, ...asked }) })) return;
      }
    });
  };

  roundLesson = () => {
    const round = this.scene.session.round?.round;
    this.#show({ roundReview: null });
    this.showDialog("lesson");
    return this.#think(async (_, show) =>
      show({ roundReview: await this.engine.call("fair_review", { round, limit: ADVICE_LIMIT }) }),
    );
  };

  stopThinking = () => this.#interrupt();

  // Where the player is looking. The clock runs only while that is the table.

  showDialog = (dialog: DialogName | null) => {
    if (dialog === null) this.#show({ dialog }); // at once, so that it takes no second tap
    return this.#act(() => (dialog ? this.#cover(dialog) : this.#runClock()));
  };

  /** A page that is closing cannot wait for the engine, so the clock is stored as it runs. */
  keepTime = () => {
    const isIdle = !this.#searches && !this.#dealing;
    if (isIdle && !this.scene.state.is_paused) this.#queue(() => this.#save());
  };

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

  async #open(): Promise<void> {
    const link = takeLink();
    if (!(link && (await this.#followLink(link)))) {
      const session = await this.engine.call("session_resume");
      const { problem } = this.scene;
      await this.#enter(session);
      this.#show({ problem });
    }
    const { state, message } = this.scene;
    this.#show({ isStarting: false, message: message || (state.moves.length ? "" : WELCOME) });
  }

  async #followLink({ deal, daily, variant: name, title }: Link): Promise<boolean> {
    try {
      if (deal === null && daily === null) throw new EngineError("It names no deal.");
      const rules = await this.engine.call("variant", { variant: name });
      const known = (await knownLevels()).find((level) => level.name === name && level.title);
      const variant = title ? { ...rules.definition, title } : (known?.definition ?? name);
      if (deal === null) await this.#daily(daily || today(), variant);
      else await this.#newGame({ number: deal, variant });
      return true;
    } catch (error) {
      this.#show({ problem: `That link cannot be opened. ${(error as Error).message}` });
      return false;
    }
  }

  /** If the session spares a half-played game, the player sees it, and is asked. */
  async #newGame(choice: Params<"session_new_game">): Promise<void> {
    const session = await this.engine.call("session_new_game", { ...choice, abandon: false });
    if (!(await this.#enter(session))) return;
    if (!isHalfPlayed(stateOf(session)) || session.number === choice.number) return;
    const wanted = choice.number ? `Deal ${choice.number}` : "A new game";
    await this.#confirm({
      title: "Give up this game?",
      text: `You are part of the way through deal ${session.number}. ${wanted} would take its place.`,
      yes: "Give it up",
      action: () => this.deal("session_new_game", choice),
    });
  }

  /** Likewise for another day's round that is under way. */
  async #daily(date: string, variant?: Variant): Promise<void> {
    const choice = { mode: "daily", date, variant } as const;
    const session = await this.engine.call("session_switch", choice);
    const kept = session.round?.scorecard.date;
    if (!(await this.#enter(session)) || kept === date) return;
    await this.#confirm({
      title: "Give up this round?",
      text: `You are part of the way through the course of ${kept}. That of ${date} would take its place.`,
      yes: "Give it up",
      action: () => this.deal("session_switch", { ...choice, fresh: true }),
    });
  }

  async #deal(deal: () => Promise<unknown>): Promise<void> {
    this.#show({ dialog: null });
    const dealt = this.#act(async () => {
      this.#show({ message: "Dealing…", isThinking: true });
      await this.#search(deal()).finally(() => this.#runClock());
    });
    this.#dealing++;
    await dealt;
    this.#dealing--;
  }

  /** Shows the game that was asked for. It gives false if another tab's came instead. */
  async #enter(session: SessionState): Promise<boolean> {
    if (session.warning_reason === "caught-up") return this.#follow(session).then(() => false);
    const [state, { round }, date] = [stateOf(session), session, otherDay(session)];
    const { scene } = this;
    const isShown = isSame(scene.state?.view, state.view);
    this.#showState(state, {
      session,
      ...(!isShown && { deals: scene.deals + 1, motion: { kind: "deal" } }),
      ...(!isShown && scene.isStarting && { catchUps: scene.catchUps + 1 }),
    });
    if (date) this.say(`This is the daily course of ${date}. The menu has today's.`);
    if (round?.is_finished) this.say(`The round is over, at ${score(round.scorecard.total)}.`);
    rememberLevel(session.rules);
    this.#noteStored(session);
    await this.#runClock();
    return true;
  }

  /** Takes up the session's game if it is a new one, as it is once another tab has played on. */
  async #follow(session: SessionState): Promise<void> {
    const state = stateOf(session);
    this.#noteStored(session);
    if (session.warning_reason === "caught-up") {
      this.#interrupt();
      const message = "Play went on in another tab. This one has caught up with it.";
      this.#show({ ...CALM, dialog: null, message, catchUps: this.scene.catchUps + 1 });
    }
    if (state.game === this.scene.state.game) return;
    this.#show({ session, state, stateAt: performance.now() });
    await this.#runClock();
  }

  #noteStored(session: SessionState): void {
    const warning = warningOf(session);
    if (warning) this.warn(warning);
    rememberTable(session);
  }

  async #save(): Promise<void> {
    await this.#follow(await this.engine.call("session_save"));
  }

  #confirm(confirmation: Confirmation): Promise<void> {
    this.#show({ confirmation });
    return this.#cover("confirm");
  }

  #cover(dialog: DialogName): Promise<void> {
    this.#show({ dialog });
    return this.#runClock();
  }

  async #runClock(isWatched = !document.hidden): Promise<void> {
    const { dialog, session, state } = this.scene;
    const method = isWatched && !dialog && !session.round?.is_finished ? "resume" : "pause";
    const now = await this.engine.call(method, { game: state.game });
    this.#show({ state: now, stateAt: performance.now() });
  }

  /** Changes the game and keeps it, or says why that cannot be done. */
  async #change(tapped: Place | null, change: (game: number) => Promise<void>): Promise<void> {
    // One move may wait for the engine to start. More taps are only impatience.
    if (this.#dealing || (this.scene.isStarting && this.#hasMoved)) return;
    if (this.scene.isStarting) this.say("Starting… Your move will follow.");
    // Only now, since some browsers ask the player, who by now has something to keep.
    if (!this.#hasMoved) navigator.storage?.persist?.().catch(() => {});
    this.#hasMoved = true;
    await this.#act(async () => {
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
      this.#search(ask(this.scene.state.game, show))
        .catch((error: Error) => show({ message: error.message }))
        .then(() => {
          const { message } = this.scene;
          show({ isThinking: false, message: message === thinking ? "" : message });
        });
    });
  }

  #search(running: Promise<unknown>): Promise<unknown> {
    this.#searches++;
    return running.finally(() => this.#searches--);
  }

  /** What the player asked for. It is dropped if the game is no longer the one that they saw. */
  #act(action: () => Promise<unknown>): Promise<void> {
    const { catchUps } = this.scene;
    // At once, since an action ahead in the queue may itself be waiting for a search.
    if (!this.#dealing) this.#interrupt();
    return this.#queue(async () => {
      this.#interrupt();
      if (catchUps === this.scene.catchUps) await action();
    });
  }

  #interrupt(): void {
    this.#question++;
    if (this.#searches) this.engine.call("cancel").catch(() => {});
    const { isThinking, hinted, message } = this.scene;
    if (isThinking) this.#show({ isThinking: false, message: hinted === null ? "" : message });
  }

  /** One at a time, so that quick taps are played in order. */
  #queue(action: () => Promise<unknown>): Promise<void> {
    this.#actions = this.#actions.then(action).then(
      () => {},
      ({ data, message }: EngineError) => {
        const text = data?.reason === "cancelled" ? "" : (data?.text ?? message);
        this.#show({ isThinking: false, message: text });
      },
    );
    return this.#actions;
  }

  #showState(state: State, change: Partial<Scene>): void {
    this.#show({ ...CALM, state, stateAt: performance.now(), ...change });
  }

  #show(change: Partial<Scene>): void {
    this.scene = { ...this.scene, ...change };
    this.onChange();
  }
}
