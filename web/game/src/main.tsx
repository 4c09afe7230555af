import { createEngine } from "golf-solitaire";
import { render } from "preact";
import { App } from "./app";
import { Controller } from "./controller";
import { Failure, Loading } from "./splash";
import "./styles/page.css";
import "./styles/table.css";
import "./styles/dialogs.css";

const root = document.getElementById("app") as HTMLElement;
const NOT_STORED =
  "This browser refuses to store anything, so your game and best times will be lost when you leave.";

async function start(): Promise<void> {
  let controller: Controller | undefined;
  render(<Loading share={0} />, root);
  const engine = await createEngine({
    onProgress: (share) => render(<Loading share={share} />, root),
    onStorageError: () => controller?.warn(NOT_STORED),
  });
  controller = new Controller(engine);
  await controller.open();
  render(<App controller={controller} />, root);
  performance.mark("golf: the first deal can be played");
  if (import.meta.env.PROD) navigator.serviceWorker?.register("sw.js").catch(() => {});
}

start().catch((error: Error) => render(<Failure cause={error.message} />, root));
