import { ALERT_CLASSES, OUTCOMES } from "@aab/core/classes";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { BrowserIndex } from "../src/browser-data.ts";
import { AlertView, Montage, Verdict } from "./alert.tsx";
import { type Filter, filterInUrl, hrefOf, matching, NO_FILTER, rowOf } from "./filter.ts";

const PAGE_SIZE = 48;
const SCORES = ["2", "3", "3.5", "4", "4.5", "5"];

const CHOICES: [key: keyof Filter, label: string, values: readonly string[]][] = [
  ["class", "True class", [...ALERT_CLASSES, "unlabelled"]],
  ["predicted", "Prediction", [...ALERT_CLASSES, "unreadable"]],
  ["outcome", "Outcome", ["right", "wrong", ...OUTCOMES]],
  ["min", "Self-score from", SCORES],
  ["max", "Self-score under", SCORES],
];

export function Browser({ folder, index }: { folder: string; index: BrowserIndex }) {
  const [filter, setFilter] = useState(filterInUrl);
  useEffect(() => {
    const follow = () => {
      setFilter(filterInUrl());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const change = (key: keyof Filter, value: string) => {
    const next = { ...filter, [key]: value, page: "" };
    history.replaceState(null, "", hrefOf(next));
    setFilter(next);
  };

  const run = index.runs.find(({ slug }) => slug === filter.run) ?? index.runs[0];
  const all = useMemo(() => run?.predictions.map(rowOf) ?? [], [run]);
  const rows = matching(all, filter, index.alerts);
  const open = index.alerts.findIndex(({ id }) => id === filter.alert);
  const alertHref = (place: number | undefined) =>
    hrefOf({ ...filter, alert: index.alerts[place ?? -1]?.id ?? "" });

  if (open >= 0) {
    const order = [...new Set(rows.map(({ alert }) => alert))];
    const at = order.indexOf(open);
    return (
      <>
        <nav class="steps" aria-label="Alerts">
          <a href={alertHref(undefined)}>Back to the list</a>
          {at > 0 && <a href={alertHref(order[at - 1])}>Previous</a>}
          {at >= 0 && at + 1 < order.length && <a href={alertHref(order[at + 1])}>Next</a>}
        </nav>
        <AlertView
          key={open}
          folder={folder}
          index={index}
          place={open}
          chosenRun={run ? index.runs.indexOf(run) : 0}
        />
      </>
    );
  }

  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const page = Math.max(1, Math.min(pages, Math.floor(Number(filter.page)) || 1));
  const blank = { ...NO_FILTER, run: filter.run };
  return (
    <>
      <div class="filters">
        <label class="wide">
          Run
          <select
            name="run"
            value={run?.slug}
            onChange={({ currentTarget }) => change("run", currentTarget.value)}
          >
            {index.runs.map(({ slug, name }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {CHOICES.map(([key, label, values]) => (
          <label key={key}>
            {label}
            <select
              name={key}
              value={filter[key]}
              onChange={({ currentTarget }) => change(key, currentTarget.value)}
            >
              <option value="">any</option>
              {values.map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        ))}
        <label>
          Object ID
          <input
            type="search"
            name="find"
            value={filter.find}
            onInput={({ currentTarget }) => change("find", currentTarget.value)}
          />
        </label>
      </div>
      <p class="steps">
        <output>
          {rows.length} of {all.length}
        </output>
        {all.some(({ label }) => label) && (
          <a href={hrefOf({ ...blank, outcome: "wrong", min: "4" })}>Confidently wrong</a>
        )}
        <a href={hrefOf(blank)}>Clear the filters</a>
      </p>
      <ul class="cards">
        {rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((row) => (
          <li key={`${row.alert} ${row.repeat}`}>
            <a href={alertHref(row.alert)}>
              {index.alerts[row.alert]?.image && <Montage folder={folder} place={row.alert} />}
              <strong>{index.alerts[row.alert]?.oid}</strong>
              <Verdict row={row} />
            </a>
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <nav class="steps" aria-label="Pages">
          {page > 1 && <a href={hrefOf({ ...filter, page: String(page - 1) })}>Previous</a>}
          <span>
            Page {page} of {pages}
          </span>
          {page < pages && <a href={hrefOf({ ...filter, page: String(page + 1) })}>Next</a>}
        </nav>
      )}
    </>
  );
}
