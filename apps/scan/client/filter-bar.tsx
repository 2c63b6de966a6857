import { STANCES } from "@aab/triage/choices";
import { useState } from "preact/hooks";
import { type Filters, isDisputed, isOfStance, KNOWN_FILTERS, mostIn, NO_FILTERS, SORTS } from "./filters.ts";
import type { Scanner } from "./scanner.ts";

export function FilterBar({ scanner }: { scanner: Scanner }) {
  const { filters, inTab, earlier, night } = scanner;
  const { briefs, about } = night;
  const [isOpen, setOpen] = useState(false);
  const bound = (key: keyof Filters) => ({
    value: filters[key],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      scanner.show({ [key]: currentTarget.value, at: "" }),
  });
  const most = (key: keyof Filters, text: string) => {
    const isWrong = Number.isNaN(mostIn(filters[key]));
    return (
      <label>
        {text} <input inputMode="decimal" class="short" aria-invalid={isWrong} {...bound(key)} />
        {isWrong && (
          <span class="wrong" role="alert">
            {" "}
            Give one number
          </span>
        )}
      </label>
    );
  };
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
  const options = (all: [key: string, { title: string }][]) =>
    all.map(([key, { title }]) => (
      <option key={key} value={key}>
        {title}
      </option>
    ));
  const outcomes = inTab.map((brief) => scanner.chooser.outcomeOn(brief));
  const stances = [...STANCES, "disagreed"]
    .map((stance) => ({ stance, count: outcomes.filter((outcome) => isOfStance(outcome, stance)).length }))
    .filter(({ stance, count }) => stance !== "disagreed" || count > 0 || filters.show === stance);
  const sorts = Object.entries(SORTS).filter(
    ([name, { key }]) =>
      name === filters.sort || !name || briefs.some((brief) => typeof key(brief) === "number"),
  );
  const isFiltered = Object.keys(NO_FILTERS).some((key) => filters[key as keyof Filters]);
  return (
    <search class="filters">
      <label>
        Find <input type="search" placeholder="ID, name or note" {...bound("find")} />
      </label>
      <button
        type="button"
        aria-pressed={filters.grid !== ""}
        aria-keyshortcuts="g"
        onClick={() => scanner.show({ grid: filters.grid ? "" : "1" })}
      >
        Grid
      </button>
      <button type="button" class="link more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Filters
      </button>
      <div class={isOpen ? "rest open" : "rest"}>
        <label>
          Show{" "}
          <select {...bound("show")}>
            <option value="">all ({inTab.length})</option>
            {options(stances.map(({ stance, count }) => [stance, { title: `${stance} (${count})` }]))}
          </select>
        </label>
        {briefs.some(({ known }) => known.length > 0) && (
          <select aria-label="What is known" {...bound("known")}>
            {options(Object.entries(KNOWN_FILTERS))}
          </select>
        )}
        <label>
          Sort <select {...bound("sort")}>{options(sorts)}</select>
        </label>
        {most("magnitude", "Magnitude ≤")}
        {most("age", "Days old ≤")}
        {about.observing && most("airmass", "Airmass ≤")}
        {briefs.some(isDisputed) && tick("disagrees", "Model disagrees")}
      </div>
      {earlier > 0 &&
        !filters.find &&
        filters.tab !== "changed" &&
        tick("earlier", `Show ${earlier} decided on earlier nights`)}
      {isFiltered && (
        <button type="button" class="link" onClick={() => scanner.show(NO_FILTERS)}>
          Clear filters
        </button>
      )}
      {filters.tab === "new" && inTab.some((brief) => scanner.arrivals.isNew(brief)) && (
        <button
          type="button"
          class="link"
          onClick={() => {
            scanner.meet(inTab);
            scanner.show();
          }}
        >
          Mark all as seen
        </button>
      )}
    </search>
  );
}
