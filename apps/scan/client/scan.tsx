import type { Shortlist } from "@aab/triage/shortlist";
import { embedded } from "@aab/ui/client";
import { render } from "preact";
import { Actions } from "./actions.tsx";
import { Card } from "./card.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { listenToKeys } from "./keys.ts";
import { Queue } from "./queue.tsx";
import { Scanner } from "./scanner.ts";
import { TakeAway } from "./take-away.tsx";

function Page({ scanner }: { scanner: Scanner }) {
  const { current, targets, store } = scanner;
  return (
    <>
      {!store.isSafe && (
        <p class="notice" role="alert">
          This browser's storage is full or forbidden, so your choices last only as long as this tab. Download
          them before you close or reload it.
        </p>
      )}
      <FilterBar scanner={scanner} />
      <div class="desk">
        {current ? (
          <Card scanner={scanner} target={current} />
        ) : (
          <p class="card panel empty">
            {targets.length === 0
              ? "There is no candidate. The counts below say where the alerts went."
              : "No candidate is left to show here."}
          </p>
        )}
        <Queue scanner={scanner} />
        <Actions scanner={scanner} />
      </div>
      <TakeAway scanner={scanner} />
    </>
  );
}

const list = {
  ...embedded<Shortlist>("about")[0],
  shortlist: embedded("shortlist"),
  disputed: embedded("disputed"),
} as Shortlist;
const root = document.getElementById("scan") as HTMLElement;

let drawn: string | undefined;
const scanner = new Scanner(list, ({ current }) => {
  render(<Page scanner={scanner} />, root);
  // A new target is read from its top.
  const card = root.querySelector(".card");
  if (drawn && drawn !== current?.oid && card && card.getBoundingClientRect().top < 0) card.scrollIntoView();
  drawn = current?.oid;
});
scanner.show();
listenToKeys(scanner);
addEventListener("storage", ({ key }) => {
  scanner.store.refresh(key);
  scanner.show();
});
// The fragment holds the filters, so a link within the page must not replace it.
document.querySelector('a[href="#funnel"]')?.addEventListener("click", (event) => {
  event.preventDefault();
  document.getElementById("funnel")?.scrollIntoView();
});
