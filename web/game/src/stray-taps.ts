import { useLayoutEffect, useRef } from "preact/hooks";

const SETTLING_MILLISECONDS = 450; // longer than a double tap

/**
 * Makes the page ignore taps for a moment whenever `layers` changes, which names what lies over the
 * table. Such a tap was aimed at what was there before.
 */
export function useStrayTapGuard(layers: string): void {
  const shown = useRef(layers);
  useLayoutEffect(() => {
    if (layers === shown.current) return;
    shown.current = layers;
    const { classList } = document.body;
    classList.add("settling");
    const timer = setTimeout(() => classList.remove("settling"), SETTLING_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      classList.remove("settling");
    };
  }, [layers]);
}
