import type { Scanner } from "./scanner.ts";

/** Stays in view, within reach of a thumb. */
export function Actions({ scanner }: { scanner: Scanner }) {
  const {
    current,
    shown,
    status,
    chooser: { canUndo },
  } = scanner;
  const button = (text: string, key: string, isEnabled: unknown, act: () => void) => (
    <button
      type="button"
      class={text.toLowerCase()}
      aria-keyshortcuts={key}
      disabled={!isEnabled}
      // The second click of a double one would decide the next target unseen.
      onClick={({ detail }) => (detail < 2 || !"sr".includes(key)) && act()}
    >
      {text}{" "}
      <span aria-hidden="true">
        <kbd>{key}</kbd>
      </span>
    </button>
  );
  if (scanner.night.briefs.length === 0 && !canUndo) return null;
  return (
    <div class="actions">
      <output>
        {current && (
          <b>
            {shown.indexOf(current) + 1} of {shown.length}
          </b>
        )}{" "}
        {status}
      </output>
      <button
        type="button"
        class="link"
        onClick={() => document.querySelector(".take-away")?.scrollIntoView()}
      >
        Downloads
      </button>
      <div>
        {button("Previous", "k", scanner.neighbour(-1), () => scanner.move(-1))}
        {button("Undo", "u", canUndo, () => scanner.undo())}
        {button("Reject", "r", current, () => scanner.decide("rejected"))}
        {button("Save", "s", current, () => scanner.decide("saved"))}
        {button("Next", "j", scanner.neighbour(1), () => scanner.move(1))}
      </div>
    </div>
  );
}
