import { type AlertClass, counted } from "@aab/core";
import { dateOfMjd, nightText, SIMULATED_WARNING } from "@aab/follow-up/formats";
import type { Table } from "@aab/reporting";
import type { OrderName, Shortlist } from "@aab/triage/shortlist";
import { assetsOf, standalonePage } from "@aab/ui";
import { Notices } from "@aab/ui/parts";
import { FunnelSection } from "./funnel.tsx";
import { SavedNews } from "./saved-news.tsx";

const SOUGHT: Record<AlertClass, string> = {
  SN: "Supernova",
  AGN: "AGN",
  VS: "Variable star",
  asteroid: "Asteroid",
  bogus: "Artefact",
};

const ORDERS: Record<OrderName, string> = {
  bright: "brightest peak first",
  young: "youngest first",
  fast: "fastest first",
  nuclear: "nuclear flares first",
  probability: "likeliest first",
};

function Header({
  list: { target, simulated, funnel, span, observing, notices, shortlist, order, saved },
}: {
  list: Shortlist;
}) {
  const when = span ? `, ${dateOfMjd(span.fromMjd).replace(" UTC", "")} to ${dateOfMjd(span.toMjd)}` : "";
  return (
    <>
      <h1>{SOUGHT[target]} candidates</h1>
      <p class="note">
        <a href="#funnel">
          {shortlist.length.toLocaleString("en-US")} from{" "}
          {counted(funnel.read, simulated ? "simulated alert" : "alert")}
        </a>
        {when}, <b>{ORDERS[order]}</b>. {observing && `${nightText(observing)}.`}
      </p>
      <Notices texts={simulated ? [SIMULATED_WARNING, ...notices] : notices} />
      <SavedNews saved={saved} />
    </>
  );
}

export function pageOf(list: Shortlist, tables: readonly Table[]): Buffer {
  const page = {
    title: `${list.simulated ? "Simulated: " : ""}${SOUGHT[list.target]} candidates`,
    header: <Header list={list} />,
    main: (
      <>
        <div id="scan" />
        <noscript>This page needs JavaScript. The list is also in shortlist.csv.</noscript>
        <FunnelSection list={list} tables={tables} />
      </>
    ),
  };
  const { shortlist, disputed, ...about } = list;
  return standalonePage(page, assetsOf("scan", import.meta.url), { about: [about], shortlist, disputed });
}
