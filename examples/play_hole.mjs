// Plays a hole by hints, through the engine: node play_hole.mjs [DEAL] [COMMAND THAT RUNS golf]
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [number = "2", program = "golf", ...args] = process.argv.slice(2);
const engine = spawn(program, [...args, "engine"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
let id = 0;

// The engine answers in order, so the next line is the reply to the last request.
async function call(method, params) {
  engine.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }) + "\n");
  const { result, error } = JSON.parse((await replies.next()).value);
  if (error) throw new Error(error.message);
  return result;
}

const { game } = await call("new_game", { number });
for (let hint; (hint = await call("hint", { game })); ) {
  const { card, strokes } = await call("play", { game, move: hint.move });
  console.log(`${hint.move === "t" ? "turn" : "play"} ${card}, strokes ${strokes}`);
}
console.log((await call("review", { game })).summary);
engine.stdin.end();
