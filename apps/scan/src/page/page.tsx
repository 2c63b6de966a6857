import { type AlertClass, counted } from "@aab/core";
import { dateOfMjd, nightText, SIMULATED_WARNING } from "@aab/follow-up/formats";
import type { Table } from "@aab/reporting";
import type { About, Shortlist } from "@aab/triage/shortlist";
import { assetsOf, standalonePage } from "@aab/ui";
import { Notices } from "@aab/ui/parts";
import { renderToString } from "preact-render-to-string";
import type { BoardMessage, StateMessage } from "../wire.ts";
import { FunnelSection } from "./funnel.tsx";

const SOUGHT: Record<AlertClass, string> = {
  SN: "Supernova",
  AGN: "AGN",
  VS: "Variable star",
  asteroid: "Asteroid",
  bogus: "Artefact",
};

function Header({ about: { target, simulated, funnel, span, observing, notices } }: { about: About }) {
  const when = span ? `, ${dateOfMjd(span.fromMjd).replace(" UTC", "")} to ${dateOfMjd(span.toMjd)}` : "";
  return (
    <>
      <h1>{SOUGHT[target]} candidates</h1>
      <p class="note">
        <a href="#funnel">
          {funnel.listed.toLocaleString("en-US")} from{" "}
          {counted(funnel.read, simulated ? "simulated alert" : "alert")}
        </a>
        {when}. {observing && `${nightText(observing)}.`}
      </p>
      <Notices texts={[simulated ? SIMULATED_WARNING : "", notices.join(" ")].filter(Boolean)} />
    </>
  );
}

/** The parts that a served page replaces as the night goes on. */
export const htmlOf = (about: About) => ({
  header: renderToString(<Header about={about} />),
  funnel: renderToString(<FunnelSection list={about} tables={[]} />),
});

export const pageAssets = () => assetsOf("scan", import.meta.url);

function pageWith(about: About, tables: readonly Table[], data: Record<string, readonly unknown[]>): Buffer {
  const page = {
    title: `${about.simulated ? "Simulated: " : ""}${SOUGHT[about.target]} candidates`,
    header: (
      <div id="about">
        <Header about={about} />
      </div>
    ),
    main: (
      <>
        <div id="scan" />
        <noscript>This page needs JavaScript. The list is also in shortlist.csv.</noscript>
        <div id="foot">
          <FunnelSection list={about} tables={tables} />
        </div>
      </>
    ),
  };
  return standalonePage(page, pageAssets(), data);
}

export function pageOf(
  { shortlist, disputed, watched, ...about }: Shortlist,
  tables: readonly Table[],
): Buffer {
  return pageWith(about, tables, { about: [about], target: [...shortlist, ...disputed, ...watched] });
}

export const servedPageOf = (board: BoardMessage, state: StateMessage) =>
  pageWith(board.about, [], { board: [board], state: [state] }).toString();
