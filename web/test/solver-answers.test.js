// The solver beside native Python, which works its answers out while we check them.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { loadSolver } from "../dist/solver.js";
import { nativeEngine } from "./native.js";

const POSITIONS = 2000;
const [solver, engine] = [await loadSolver(), nativeEngine()];
afterAll(engine.close);

function answers(position, objective) {
  const fair = {
    legal_moves: solver.legalMoves(position),
    advise: solver.advise(position, { objective }),
  };
  if (position.stock.includes("??")) return fair;
  return {
    ...fair,
    solve: solver.solve(position),
    is_clearable: solver.isClearable(position),
    hint: solver.hint(position),
    move_values: solver.moveValues(position),
    win_rate: solver.winRate(position),
  };
}

test("2,000 mixed positions get Python's answers", { timeout: 900_000 }, async () => {
  const options = { stdio: ["ignore", "pipe", "inherit"] };
  const python = spawn("python3", ["../tests/mixed_positions.py", POSITIONS], options);
  onTestFinished(() => python.kill());
  let count = 0;
  for await (const line of createInterface({ input: python.stdout })) {
    const { position, objective, ...expected } = JSON.parse(line);
    expect(answers(position, objective), JSON.stringify(position)).toEqual(expected);
    count++;
  }
  expect(count).toBe(POSITIONS);
});

test("every built-in variant has the engine's deals and moves", async () => {
  for (const variant of (await engine.call("info")).variants) {
    const { game } = await engine.call("new_game", { number: "99999999999999999999", variant });
    let position = solver.deal(10n ** 20n - 1n, variant);
    const best = await engine.call("solve", { game, prefer_plays: true });
    expect(solver.solve(position, { prefer_plays: true })).toEqual(best);

    for (const move of best.moves) {
      const { view } = await engine.call("play", { game, move });
      position = solver.after(position, move);
      expect([position.waste, solver.legalMoves(position)]).toEqual([view.waste, view.legal_moves]);
    }
  }
});

test("advice is exact, or an estimate, when it is asked to be", async () => {
  const position = solver.deal(2, { columns: 4, depth: 3, stock: 6 });
  for (const exact of [true, false]) {
    const { text: _, ...advice } = await engine.call("advise", { position, exact });
    expect(solver.advise(position, { exact })).toEqual({ ...advice, exact });
  }
});
