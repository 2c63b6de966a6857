import { counted } from "@aab/core";
import { countCell, dollars, type Table, tabulate } from "@aab/reporting";
import { type About, cutsInTurn } from "@aab/triage/shortlist";
import { DataTable } from "@aab/ui/parts";

function cutsTable(list: About): Table {
  const note = ["An alert counts under the first cut that removes it.", ...(list.idleCuts ?? [])].join(" ");
  return tabulate({ id: "cuts", title: "Cuts", note }, cutsInTurn(list), [
    { heading: "Cut", cell: ({ name }) => name },
    { heading: "Rule", cell: ({ rule }) => rule },
    { heading: "Removed", cell: (cut) => countCell(cut.count) },
    { heading: "Left", cell: (cut) => countCell(cut.left) },
  ]);
}

export function FunnelSection({ list, tables }: { list: About; tables: readonly Table[] }) {
  const { funnel, firstStage, model } = list;
  const stages = {
    "alerts read": funnel.read,
    cut: funnel.cut,
    scored: funnel.scored,
    ...(model && { "seen by the model": funnel.asked }),
    listed: funnel.listed,
  };
  return (
    <section id="funnel" class="panel">
      <h2>How this list was made</h2>
      <ol class="stages">
        {Object.entries(stages).map(([stage, value]) => (
          <li key={stage}>
            <b>{countCell(value).text}</b> {stage}
          </li>
        ))}
      </ol>
      {funnel.unreadable > 0 && <p>{counted(funnel.unreadable, "packet")} could not be read.</p>}
      {firstStage.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {model && (
        <p>
          The language model is {model.name}, and its replies cost {dollars(model.spentUsd)}.{" "}
          {model.reorders
            ? "Its answers changed the order."
            : "It adds rationales and does not change the order."}
        </p>
      )}
      {[cutsTable(list), ...tables].map((table) => (
        <DataTable table={table} key={table.id} />
      ))}
    </section>
  );
}
