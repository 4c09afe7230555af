// golf-solitaire/solver. Every rule and search is in the C library. This folder only translates.

import { SolverError } from "./errors.js";
import { Library } from "./library.js";
import { Solver } from "./solver.js";

export type {
  Card,
  Move,
  Option,
  PlainCard,
  Position,
  Solution,
  Step,
  Variant,
} from "../results.js";
export { type Reason, SolverError } from "./errors.js";
export type { Solver } from "./solver.js";
export type { Advice, Dealt, Hint, Limit } from "./types.js";

/**
 * Makes a solver. Keep it, since each one has memory of its own.
 *
 * @example
 * const solver = await loadSolver();
 * const position = solver.deal(2);
 * solver.after(position, solver.hint(position).move);
 */
export async function loadSolver(): Promise<Solver> {
  try {
    return new Solver(await Library.load());
  } catch (cause) {
    const message =
      "The solver could not be loaded. It needs WebAssembly with SIMD and exceptions, and a " +
      `Content Security Policy must allow 'wasm-unsafe-eval'. (${cause})`;
    throw new SolverError("cannot-load", message, { cause });
  }
}
