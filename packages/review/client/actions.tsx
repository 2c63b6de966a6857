import { useLayoutEffect } from "preact/hooks";

/** Something done by a button or by its key. */
export interface Action {
  key: string;
  label: string;
  run(): void;
  pressed?: boolean;
  disabled?: boolean;
  look?: string | undefined;
}

const KEY_SIGNS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→" };

/** A row of buttons, whose keys work while it is shown. */
export function Actions({
  kind,
  actions,
  blocksKey,
}: {
  kind: string;
  actions: readonly Action[];
  blocksKey?: (key: string) => boolean;
}) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, repeat, ctrlKey, metaKey, altKey, shiftKey } = event;
      // Shift with an arrow selects text, but some keyboards need it for digits.
      if (repeat || ctrlKey || metaKey || altKey || (shiftKey && key in KEY_SIGNS)) return;
      const action = actions.find((one) => one.key.toLowerCase() === key.toLowerCase());
      if (!action || action.disabled) return;
      event.preventDefault();
      if (!blocksKey?.(action.key)) action.run();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    <div class={`buttons ${kind}`}>
      {actions.map(({ key, label, run, pressed, disabled, look }) => (
        // Pressing a button would otherwise clear the selected text.
        <button
          key={key}
          type="button"
          aria-pressed={pressed}
          disabled={disabled}
          onClick={run}
          onMouseDown={(event) => event.preventDefault()}
        >
          <kbd>{KEY_SIGNS[key] ?? key}</kbd> {look ? <mark class={look}>{label}</mark> : label}
        </button>
      ))}
    </div>
  );
}
