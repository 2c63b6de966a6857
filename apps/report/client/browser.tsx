import { ALERT_CLASSES, OUTCOMES } from "@aab/core/classes";
import { hrefOf, inAddress, keepInAddress } from "@aab/ui/client";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BrowserIndex } from "../src/browser-data.ts";
import { Montage, OpenAlert, Predicted } from "./alert.tsx";
import { ANY_FIELD, type Filter, matching, NO_FILTER, rowOf } from "./filter.ts";

const PAGE_SIZE = 48;
const SCORES = ["2", "3", "3.5", "4", "4.5", "5"];

type Choice = [key: keyof Filter, label: string, values: readonly string[]];

const CHOICES: Choice[] = [
  ["class", "True class", [...ALERT_CLASSES, "unlabelled"]],
  ["predicted", "Prediction", [...ALERT_CLASSES, "unreadable"]],
  ["outcome", "Outcome", ["right", "wrong", ...OUTCOMES]],
  ["min", "Self-score from", SCORES],
  ["max", "Self-score under", SCORES],
];

function NotHere({ what, href }: { what: string; href: string }) {
  return (
    <p class="notice" role="alert">
      This report has no {what}. The link may be from another build. <a href={href}>See what it has</a>.
    </p>
  );
}

export function Browser({ folder, index }: { folder: string; index: BrowserIndex }) {
  // Another build may have another run first, so the address always names one.
  const addressed = () => {
    const given = inAddress(NO_FILTER);
    return { ...given, run: given.run || (index.runs[0]?.slug ?? "") };
  };
  const [filter, setFilter] = useState(addressed);
  useLayoutEffect(() => keepInAddress(filter), [filter]);
  useLayoutEffect(() => {
    const follow = () => setFilter(addressed());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const change = (key: keyof Filter, value: string) => setFilter({ ...filter, [key]: value, page: "" });

  const run = index.runs.find(({ slug }) => slug === filter.run);
  const all = useMemo(() => run?.predictions.map(rowOf) ?? [], [run]);
  const rows = matching(all, filter, index.alerts);
  const open = index.alerts.findIndex(({ id }) => id === filter.alert);
  const alertHref = (place: number | undefined) =>
    hrefOf({ ...filter, alert: index.alerts[place ?? -1]?.id ?? "" });

  // The keyboard goes where the eye does.
  const was = useRef({ open: -1, page: filter.page });
  useLayoutEffect(() => {
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    const card = open < 0 ? find(`[data-alert="${was.current.open}"]`) : null;
    if (card) card.focus();
    else scrollTo(0, 0);
    const isTurned = filter.page !== was.current.page && !document.activeElement?.closest(".filters");
    if (!card && isTurned) find(".cards a")?.focus({ preventScroll: true });
    // On an alert, Previous and Next keep the focus, so that a key steps on.
    if (open >= 0 && document.activeElement === document.body) find("#back")?.focus();
    was.current = { open, page: filter.page };
  }, [open, filter.page]);

  if (!run) return <NotHere what={`run "${filter.run}"`} href={hrefOf(NO_FILTER)} />;
  if (filter.alert && open < 0)
    return <NotHere what={`alert "${filter.alert}"`} href={alertHref(undefined)} />;
  if (open >= 0) {
    const row = rows.findIndex(({ alert }) => alert === open);
    const page = row < 0 ? filter.page : row < PAGE_SIZE ? "" : String(Math.floor(row / PAGE_SIZE) + 1);
    const order = [...new Set(rows.map(({ alert }) => alert))];
    const at = order.indexOf(open);
    return (
      <>
        <nav class="steps" aria-label="Alerts">
          <a id="back" href={hrefOf({ ...filter, page, alert: "" })}>
            Back to the list
          </a>
          {at > 0 && (
            <a key="previous" href={alertHref(order[at - 1])}>
              Previous
            </a>
          )}
          {at >= 0 && at + 1 < order.length && (
            <a key="next" href={alertHref(order[at + 1])}>
              Next
            </a>
          )}
        </nav>
        <OpenAlert
          key={open}
          folder={folder}
          index={index}
          place={open}
          chosenRun={index.runs.indexOf(run)}
        />
      </>
    );
  }

  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const page = Math.max(1, Math.min(pages, Math.floor(Number(filter.page)) || 1));
  const repeated = new Set(all.flatMap(({ alert, repeat }) => (repeat > 0 ? alert : [])));
  const misquoted = [...new Set([filter.misquotes, ...all.flatMap((row) => row.misquoted)])]
    .filter(Boolean)
    .sort();
  const choices: Choice[] =
    misquoted.length > 0
      ? [...CHOICES, ["misquotes", "Misquotes", [...new Set([ANY_FIELD, ...misquoted])]]]
      : CHOICES;
  const blank = { ...NO_FILTER, run: filter.run };
  return (
    <>
      <div class="filters">
        <label class="run">
          Run
          <select
            name="run"
            value={run.slug}
            onChange={({ currentTarget }) => change("run", currentTarget.value)}
          >
            {index.runs.map(({ slug, name }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {choices.map(([key, label, values]) => (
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
          ID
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
            <a href={alertHref(row.alert)} data-alert={row.alert}>
              {index.alerts[row.alert]?.image && <Montage folder={folder} place={row.alert} />}
              <strong>{index.alerts[row.alert]?.oid}</strong>
              {repeated.has(row.alert) && <span class="note"> repeat {row.repeat + 1}</span>}
              <Predicted row={row} />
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
