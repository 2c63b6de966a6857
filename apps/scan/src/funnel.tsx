import { counted } from "@aab/core";
import { type Table, tabulate } from "@aab/reporting";
import type { Shortlist } from "@aab/triage/shortlist";

const count = (value: number) => ({ text: value.toLocaleString("en-US"), value });

function cutsTable({ cuts, funnel }: Shortlist): Table {
  let left = funnel.read;
  const rows = cuts.map((cut) => {
    left -= cut.count;
    return { ...cut, left };
  });
  return tabulate(
    { id: "cuts", title: "Cuts", note: "An alert counts under the first cut that removes it." },
    rows,
    [
      { heading: "Cut", cell: ({ name }) => name },
      { heading: "Rule", cell: ({ rule }) => rule },
      { heading: "Removed", cell: (cut) => count(cut.count) },
      { heading: "Left", cell: (cut) => count(cut.left) },
    ],
  );
}

function DataTable({ table: { title, note, columns, rows } }: { table: Table }) {
  if (rows.length === 0) return null;
  const classAt = (at: number) => (columns[at]?.numeric ? "number" : undefined);
  const definitions = columns.flatMap(({ heading, definition }) =>
    definition ? `${heading}: ${definition}` : [],
  );
  return (
    <>
      <h3>{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table */}
      <section class="scroll" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map(({ heading }, at) => (
                <th scope="col" class={classAt(at)} key={heading}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map(({ text }, at) => (
                  <td class={classAt(at)} key={at}>
                    {text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {[note ?? [], definitions].flat().map((text) => (
        <p class="small" key={text}>
          {text}
        </p>
      ))}
    </>
  );
}

export function FunnelSection({ list, tables }: { list: Shortlist; tables: readonly Table[] }) {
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
            <b>{count(value).text}</b> {stage}
          </li>
        ))}
      </ol>
      {funnel.unreadable > 0 && <p>{counted(funnel.unreadable, "packet")} could not be read.</p>}
      {firstStage.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {model && (
        <p>
          The language model is {model.name}, and its replies cost $
          {model.spentUsd.toFixed(model.spentUsd > 0 && model.spentUsd < 0.01 ? 4 : 2)}.{" "}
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
