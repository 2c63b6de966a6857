import { ALERT_CLASSES } from "@aab/core/classes";
import type { Scanner } from "./scanner.ts";

const TYPING = "textarea, select, input:not([type=checkbox], [type=file])";
const STEPS: Record<string, number> = { j: 1, arrowright: 1, k: -1, arrowleft: -1 };

function actionFor(key: string, scanner: Scanner): (() => void) | undefined {
  const named = /^\d$/.test(key) && ALERT_CLASSES[Number(key) - 1];
  if (named) return () => scanner.decide(named === scanner.night.about.target ? "saved" : "rejected", named);
  return {
    s: () => scanner.decide("saved"),
    r: () => scanner.decide("rejected"),
    u: () => scanner.undo(),
    n: () => {
      scanner.show({ grid: "" });
      document.getElementById("note")?.focus();
    },
    g: () => scanner.show({ grid: scanner.filters.grid ? "" : "1" }),
    f: () => scanner.show({ flux: scanner.filters.flux ? "" : "1" }),
  }[key];
}

export function listenToKeys(scanner: Scanner): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const focused = event.target instanceof HTMLElement ? event.target : null;
    if (focused?.matches(TYPING)) {
      if (event.key === "Escape" || (event.key === "Enter" && focused.matches("input"))) focused.blur();
      return;
    }
    const key = event.key.toLowerCase();
    // The arrows scroll a wide table.
    if (key.startsWith("arrow") && focused?.matches(".scroll")) return;
    const step = STEPS[key];
    const action = step ? () => scanner.move(step) : actionFor(key, scanner);
    if (!action) return;
    event.preventDefault();
    // A key that is held down moves, but decides nothing unseen.
    if (step || !event.repeat) action();
  });

  // A menu that kept the focus after a click would swallow the next keys.
  let isPointing = false;
  addEventListener("pointerdown", () => {
    isPointing = true;
  });
  addEventListener("keydown", () => {
    isPointing = false;
  });
  addEventListener("change", ({ target }) => {
    if (isPointing && target instanceof HTMLSelectElement) target.blur();
  });
}
