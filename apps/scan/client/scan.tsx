import { counted } from "@aab/core";
import type { About, Target } from "@aab/triage/shortlist";
import { embedded } from "@aab/ui/client";
import { render } from "preact";
import type { BoardMessage, StateMessage } from "../src/wire.ts";
import { Actions } from "./actions.tsx";
import { BrowserKeeper } from "./browser-keeper.ts";
import { Card } from "./card.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { idsIn } from "./keeper.ts";
import { listenToKeys } from "./keys.ts";
import { embeddedNight } from "./night.ts";
import { Nothing } from "./nothing.tsx";
import { OffList } from "./off-list.tsx";
import { Person } from "./person.ts";
import { Grid, Queue } from "./queue.tsx";
import { Scanner } from "./scanner.ts";
import { Served } from "./served.ts";
import { Tabs } from "./tabs.tsx";
import { TakeAway } from "./take-away.tsx";

function Alerts({ scanner: { keeper, night } }: { scanner: Scanner }) {
  const { size } = new Set(keeper.waiting.flatMap(idsIn));
  const lost = (count: number) =>
    count > 0 ? `Your choices on ${counted(count, "object")} are NOT stored. ` : "";
  const { refused, failure } = keeper;
  const failures = [
    ...(refused.size > 0 ? [lost(refused.size) + [...new Set(refused.values())].join(" ")] : []),
    ...(failure ? [lost(size) + failure] : []),
  ];
  const texts = [...failures, ...night.faults];
  if (texts.length === 0) return null;
  return (
    <p class={failures.length > 0 ? "notice failed" : "notice"} role="alert">
      {texts.join(" ")}
    </p>
  );
}

function Page({ scanner }: { scanner: Scanner }) {
  const { current, filters, chooser } = scanner;
  const changed = filters.tab === "changed" ? scanner.changed.map(({ oid }) => scanner.subjectOf(oid)) : [];
  const cardless = changed.flatMap((subject) =>
    "candid" in subject ? [] : (chooser.outcomeOn(subject) ?? []),
  );
  return (
    <>
      <Alerts scanner={scanner} />
      <Tabs scanner={scanner} />
      <FilterBar scanner={scanner} />
      <OffList scanner={scanner} saved={cardless} />
      <div class={current && !filters.grid ? "desk with-card" : "desk"}>
        {!current ? (
          <Nothing scanner={scanner} />
        ) : filters.grid ? (
          <Grid scanner={scanner} />
        ) : (
          <>
            <Card scanner={scanner} brief={current} />
            <Queue scanner={scanner} />
          </>
        )}
        <Actions scanner={scanner} />
      </div>
      <TakeAway scanner={scanner} />
    </>
  );
}

let isDue = false;
/** Many answers may come at once, and one drawing does for all. */
function redraw(): void {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    scanner.show();
  });
}

function open(person: Person) {
  const [[board], [state]] = [embedded<BoardMessage>("board"), embedded<StateMessage>("state")];
  const served = board && state && new Served(board, state, redraw);
  if (served) return [served, served] as const;
  const night = embeddedNight(embedded<About>("about")[0] as About, embedded<Target>("target"));
  return [night, new BrowserKeeper(night.about.simulated, person.name, redraw)] as const;
}

const root = document.getElementById("scan") as HTMLElement;
let drawn: string | undefined;
const person = new Person();
const [night, keeper] = open(person);
const scanner = new Scanner(night, keeper, person, ({ current }) => {
  render(<Page scanner={scanner} />, root);
  // A new object is read from its top.
  const card = drawn && drawn !== current?.oid ? root.querySelector(".card") : null;
  if (card && card.getBoundingClientRect().top < 0) card.scrollIntoView();
  drawn = current?.oid;
});
scanner.show();
listenToKeys(scanner);
// The fragment holds the filters, so a link within the page must not replace it.
document.getElementById("about")?.addEventListener("click", (event) => {
  if (!(event.target as Element).closest('a[href="#funnel"]')) return;
  event.preventDefault();
  document.getElementById("funnel")?.scrollIntoView();
});
