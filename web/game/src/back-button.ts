// An open dialog has an entry in the browser's history, so that Back closes it.

import { useLayoutEffect, useRef } from "preact/hooks";

const DIALOG = "golf-solitaire dialog";

export function useBackToClose(isOpen: boolean, close: () => void): void {
  const now = useRef({ isOpen, isGoingBack: false }).current;
  now.isOpen = isOpen;

  function matchHistory(): void {
    if (now.isGoingBack || now.isOpen === (history.state === DIALOG)) return;
    now.isGoingBack = !now.isOpen;
    if (now.isOpen) history.pushState(DIALOG, "");
    else history.back();
  }

  useLayoutEffect(() => {
    if (history.state === DIALOG) history.replaceState(null, ""); // left by a reload
    function onPop(): void {
      const isPlayers = !now.isGoingBack;
      now.isGoingBack = false;
      if (isPlayers && now.isOpen) close();
      else matchHistory();
    }
    addEventListener("popstate", onPop);
    return () => removeEventListener("popstate", onPop);
  }, []);
  useLayoutEffect(matchHistory, [isOpen]);
}
