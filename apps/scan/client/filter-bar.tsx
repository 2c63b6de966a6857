import { STANCES } from "@aab/triage/choices";
import { classifiedAs } from "@aab/triage/terms";
import { useState } from "preact/hooks";
import { type Filters, isDisputed, NO_FILTERS, SORTS } from "./filters.ts";
import type { Scanner } from "./scanner.ts";

export function FilterBar({ scanner }: { scanner: Scanner }) {
  const { filters, targets, list } = scanner;
  const [isOpen, setOpen] = useState(false);
  const bound = (key: keyof Filters) => ({
    value: filters[key],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      scanner.show({ [key]: currentTarget.value, at: "" }),
  });
  const most = (key: keyof Filters, text: string) => (
    <label>
      {text} <input inputMode="decimal" class="short" {...bound(key)} />
    </label>
  );
  const tick = (key: keyof Filters, text: string) => (
    <label>
      <input
        type="checkbox"
        checked={filters[key] !== ""}
        onChange={() => scanner.show({ [key]: filters[key] ? "" : "1" })}
      />{" "}
      {text}
    </label>
  );
  const earlier = targets.filter(scanner.isEarlier).length;
  const inNight = targets.filter((target) => filters.earlier || !scanner.isEarlier(target));
  const countOf = (decision: string) =>
    inNight.filter((target) => (scanner.choiceOn(target)?.decision ?? "undecided") === decision).length;
  const isFiltered = Object.keys(NO_FILTERS).some((key) => filters[key as keyof Filters]);
  if (targets.length === 0) return null;
  return (
    <search class="filters">
      <label>
        Sort{" "}
        <select {...bound("sort")}>
          {Object.entries(SORTS)
            .filter(
              ([name, { key }]) =>
                name === filters.sort || !name || targets.some((target) => typeof key(target) === "number"),
            )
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
          <option value="">all ({inNight.length})</option>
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
        {targets.some(({ known }) => classifiedAs(known)) && tick("unknown", "Hide classified")}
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
