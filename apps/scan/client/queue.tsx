import { ageText, magnitudeText } from "@aab/follow-up/formats";
import { useLayoutEffect, useRef } from "preact/hooks";
import { percent } from "./assessment.tsx";
import { Flags } from "./card.tsx";
import type { Scanner } from "./scanner.ts";
import { Stamp } from "./stamps.tsx";

const PAGE_SIZE = 50;

/** The page of the list that holds the current target. */
export function Queue({ scanner }: { scanner: Scanner }) {
  const { shown, current } = scanner;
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
  }, [current, shown.length, scanner.filters.sort]);
  if (!current) return null;

  const first = PAGE_SIZE * Math.floor(shown.indexOf(current) / PAGE_SIZE);
  const turn = (to: number, text: string) => (
    <button
      type="button"
      class="link"
      disabled={!shown[to]}
      onClick={() => scanner.show({ at: shown[to]?.oid })}
    >
      {text}
    </button>
  );
  return (
    <nav class="queue panel" aria-label="Candidates">
      <ol ref={box}>
        {shown.slice(first, first + PAGE_SIZE).map((target) => (
          <li key={target.oid}>
            <button
              type="button"
              class="row"
              aria-current={target === current}
              onClick={() => scanner.show({ at: target.oid })}
            >
              <Stamp target={target} panel="difference" alt="" />
              <span>
                <span class="line">
                  <span class="rank">{target.rank}</span> <b class="oid">{target.oid}</b>
                  <Flags scanner={scanner} target={target} isBrief />
                </span>
                <span class="line note">
                  {[
                    target.byRules ? "by rules" : percent(target.probability),
                    magnitudeText({ ...target, magnitudeError: null }),
                    ageText(target, true),
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ol>
      {shown.length > PAGE_SIZE && (
        <p class="pages note">
          {turn(first - PAGE_SIZE, "Back")} {first + 1} to {Math.min(shown.length, first + PAGE_SIZE)}{" "}
          {turn(first + PAGE_SIZE, "More")}
        </p>
      )}
    </nav>
  );
}
