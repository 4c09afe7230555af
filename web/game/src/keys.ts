import type { Slot } from "golf-solitaire";
import type { Controller } from "./controller";
import type { Scene } from "./scene";

export const DIGITS = "1234567890";

/** The free cards that the digits play: by column or, in a layout, counting from the left. */
export function digitsOf({ session, state }: Scene): Map<string, Slot> {
  const free = state.view.slots.filter((slot) => slot.is_free).sort((a, b) => a.x - b.x);
  return new Map(
    free.map((slot, at) => [DIGITS[session.rules.slots ? at : slot.number - 1] ?? "", slot]),
  );
}

export function onKey(controller: Controller, event: KeyboardEvent): void {
  const { scene } = controller;
  if (scene.dialog || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key === " " && (event.target as Element).matches("button:not(.card)")) return;
  const actions: Record<string, () => void> =
    event.ctrlKey || event.metaKey
      ? {
          z: () => controller.step(event.shiftKey ? "redo" : "undo"),
          y: () => controller.step("redo"),
        }
      : {
          ...Object.fromEntries([...DIGITS].map((digit) => [digit, () => play(controller, digit)])),
          " ": () => controller.play("stock"),
          u: () => controller.step("undo"),
          h: controller.hint,
          f: controller.fairHint,
          w: controller.canStillWin,
          c: controller.coach,
          m: () => controller.showDialog("menu"),
          "?": () => controller.showDialog("help"),
          escape: controller.stopThinking,
        };
  if (Object.hasOwn(actions, key)) {
    event.preventDefault();
    // Holding Space down would throw the stock away.
    if (!(event.repeat && key === " ")) actions[key]?.();
  }
}

function play(controller: Controller, digit: string): void {
  const { rules } = controller.scene.session;
  const column = DIGITS.indexOf(digit) + 1;
  const slot = digitsOf(controller.scene).get(digit);
  if (!rules.slots && column <= rules.columns) controller.play({ move: column });
  else if (slot) controller.play(slot.index);
  else controller.say(`No card is marked ${digit}.`);
}
