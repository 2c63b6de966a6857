import { counted } from "@aab/core";
import type { FrozenSource } from "@aab/datasets";
import { countCell, type Table, tabulate } from "@aab/reporting";

function useOf({ lacking, leaks, earlier }: FrozenSource): string {
  if (lacking > 0) return `not until ${counted(lacking, "more alert is", "more alerts are")} looked up`;
  const terms = [
    leaks.length > 0 && `only with --allow ${leaks.join(",")}`,
    earlier > 0 && `not for ${counted(earlier, "alert")} from before its release`,
  ];
  return terms.filter(Boolean).join("; ") || "yes";
}

export function frozenTable(sources: readonly FrozenSource[]): Table {
  return tabulate({ id: "evidence", title: "Frozen evidence" }, sources, [
    { heading: "Source", cell: ({ name }) => name },
    {
      heading: "Holds",
      cell: (source) =>
        source.kind === "lightcurve" ? "light curves" : `matches within ${source.radiusArcsec}″`,
    },
    { heading: "From", cell: ({ from }) => from },
    { heading: "Frozen", cell: ({ frozenAt }) => frozenAt.slice(0, 10) },
    { heading: "Alerts with any", cell: ({ found }) => countCell(found) },
    { heading: "A run may see it", cell: useOf },
  ]);
}
