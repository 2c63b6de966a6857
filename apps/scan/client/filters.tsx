import { STANCES } from "@aab/triage/choices";
import { useState } from "preact/hooks";
import type { Scanner } from "./scanner.ts";
import { isDisputed, NO_FILTERS, SORTS, type View } from "./view.ts";

export function Filters({ scanner }: { scanner: Scanner }) {
  const { view, targets, list, store } = scanner;
  const [isOpen, setOpen] = useState(false);
  const bound = (key: keyof View) => ({
    value: view[key],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      scanner.show({ [key]: currentTarget.value, at: "" }),
  });
  const most = (key: keyof View, text: string) => (
    <label>
      {text} <input inputMode="decimal" class="short" {...bound(key)} />
    </label>
  );
  const tick = (key: keyof View, text: string) => (
    <label>
      <input
        type="checkbox"
        checked={view[key] !== ""}
        onChange={() => scanner.show({ [key]: view[key] ? "" : "1" })}
      />{" "}
      {text}
    </label>
  );
  const earlier = targets.filter(scanner.isEarlier).length;
  const inView = targets.filter((target) => view.earlier || !scanner.isEarlier(target));
  const countOf = (decision: string) =>
    inView.filter(({ oid }) => (store.of(oid)?.decision ?? "undecided") === decision).length;
  const isFiltered = Object.keys(NO_FILTERS).some((key) => view[key as keyof View]);
  if (targets.length === 0) return null;
  return (
    <search class="filters">
      <label>
        Sort{" "}
        <select {...bound("sort")}>
          {Object.entries(SORTS)
            .filter(([, { needsSite }]) => list.observing || !needsSite)
            .map(([key, { title }]) => (
              <option key={key} value={key}>
                {title}
              </option>
            ))}
        </select>
      </label>
      <label>
        Show{" "}
        <select {...bound("show")}>
          <option value="">all ({inView.length})</option>
          {STANCES.map((decision) => (
            <option key={decision} value={decision}>
              {decision} ({countOf(decision)})
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="link more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Filters
      </button>
      <div class={isOpen ? "rest open" : "rest"}>
        <label>
          Find <input type="search" placeholder="ID, name or note" {...bound("find")} />
        </label>
        {most("magnitude", "Magnitude ≤")}
        {most("age", "Days old ≤")}
        {list.observing && most("airmass", "Airmass ≤")}
        {targets.some(({ known }) => known.length > 0) && tick("unknown", "Hide known")}
        {targets.some(isDisputed) && tick("disagrees", "Model disagrees")}
      </div>
      {earlier > 0 && tick("earlier", `Show ${earlier} decided on earlier nights`)}
      {isFiltered && (
        <button type="button" class="link" onClick={() => scanner.show(NO_FILTERS)}>
          Clear filters
        </button>
      )}
    </search>
  );
}
