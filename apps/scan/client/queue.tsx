import { ageText, magnitudeText } from "@aab/follow-up/formats";
import type { Brief } from "@aab/triage/shortlist";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { percent } from "./assessment.tsx";
import { Flags } from "./flags.tsx";
import { LightCurve } from "./light-curve.tsx";
import type { Scanner } from "./scanner.ts";
import { Stamp, Stamps } from "./stamps.tsx";

const PAGE_SIZE = 48;

/** The page of the list that holds the current object. */
function pageOf(scanner: Scanner) {
  const { shown, current } = scanner;
  const first = PAGE_SIZE * Math.floor(Math.max(0, shown.indexOf(current as Brief)) / PAGE_SIZE);
  const turn = (to: number, text: string) => (
    <button type="button" class="link" disabled={!shown[to]} onClick={() => scanner.goTo(shown[to])}>
      {text}
    </button>
  );
  const turns = shown.length > PAGE_SIZE && (
    <p class="pages note">
      {turn(first - PAGE_SIZE, "Back")} {first + 1} to {Math.min(shown.length, first + PAGE_SIZE)} of{" "}
      {shown.length} {turn(first + PAGE_SIZE, "More")}
    </p>
  );
  return { briefs: shown.slice(first, first + PAGE_SIZE), turns };
}

function Summary({ scanner, brief }: { scanner: Scanner; brief: Brief }) {
  const figures = [
    brief.byRules ? "by rules" : percent(brief.probability),
    magnitudeText({ ...brief, magnitudeError: null }),
    brief.age === 0 && !brief.ageIsLimit ? "first night" : ageText(brief, true),
  ];
  return (
    <span>
      <span class="line">
        <span class="rank">{brief.ranks[scanner.order]}</span> <b class="oid">{brief.oid}</b>
        <Flags scanner={scanner} brief={brief} isShort />
      </span>
      <span class="line note">{figures.filter(Boolean).join(" · ")}</span>
    </span>
  );
}

/** A key changes two rows, so the rest are not drawn again. */
function Row({ scanner, brief, draw }: { scanner: Scanner; brief: Brief; draw(): VNode }) {
  const { current, order, chooser, arrivals, keeper, night, filters } = scanner;
  const isFailed = keeper.failure !== null && chooser.isWaiting(brief);
  const { decision, disagreement, note } = chooser.outcomeOn(brief) ?? {};
  const curve = filters.grid ? [night.detailOf(brief), filters.flux] : [];
  return useMemo(draw, [
    brief,
    brief === current,
    order,
    [decision, disagreement, Boolean(note), scanner.isEarlier(brief)].join(),
    arrivals.isNew(brief),
    isFailed,
    keeper.isServed && night.montageOf(brief),
    ...curve,
  ]);
}

export function Queue({ scanner }: { scanner: Scanner }) {
  const { shown, current, night } = scanner;
  const box = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // scrollIntoView would move the whole page too.
    const [list, row] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current=true]")];
    if (!list || !row) return;
    // The list may run on below the window, or under the buttons.
    const inSight = Math.min(list.clientHeight, Math.max(0, innerHeight - list.getBoundingClientRect().top));
    list.scrollTop = Math.min(
      row.offsetTop,
      Math.max(list.scrollTop, row.offsetTop + 3 * row.offsetHeight - inSight),
    );
  }, [current?.oid, current && shown.indexOf(current)]);
  const { briefs, turns } = pageOf(scanner);
  const row = (brief: Brief) => (
    <li>
      <button type="button" class="row" aria-current={brief === current} onClick={() => scanner.goTo(brief)}>
        <Stamp montage={night.montageOf(brief)} panel="difference" alt="" />
        <Summary scanner={scanner} brief={brief} />
      </button>
    </li>
  );
  return (
    <nav class="queue panel" aria-label="Candidates">
      <ol ref={box}>
        {briefs.map((brief) => (
          <Row key={brief.oid} scanner={scanner} brief={brief} draw={() => row(brief)} />
        ))}
      </ol>
      {turns}
    </nav>
  );
}

/** For a quick first look. The keys act on the marked tile, and a click opens its card. */
export function Grid({ scanner }: { scanner: Scanner }) {
  const { current, night, filters } = scanner;
  const box = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => box.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [current?.oid],
  );
  const { briefs, turns } = pageOf(scanner);
  const tile = (brief: Brief) => {
    const detail = night.detailOf(brief);
    return (
      <li>
        <button
          type="button"
          class="tile"
          aria-current={brief === current}
          onClick={() => scanner.show({ at: brief.oid, grid: "" })}
        >
          <Summary scanner={scanner} brief={brief} />
          <Stamps oid={brief.oid} montage={night.montageOf(brief)} />
          <span class="curve">{detail && <LightCurve target={detail} inFlux={filters.flux !== ""} />}</span>
        </button>
      </li>
    );
  };
  return (
    <nav class="tiles" aria-label="Candidates">
      <ol ref={box}>
        {briefs.map((brief) => (
          <Row key={brief.oid} scanner={scanner} brief={brief} draw={() => tile(brief)} />
        ))}
      </ol>
      {turns}
    </nav>
  );
}
