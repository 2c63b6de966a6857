import { CLASS_PHRASES, counted } from "@aab/core";
import {
  type Cell,
  type ColumnOf,
  countCell,
  dollars,
  fixed,
  fractionCell,
  intervalCell,
  numberCell,
  percentCell,
  proportionCell,
  pValueCell,
  type Table,
  tabulate,
  UNDEFINED,
} from "@aab/reporting";
import { NEARLY_CERTAIN } from "../screen.ts";
import { cutsInTurn, hasChanged, ORDER_NAMES, type Shortlist } from "../shortlist.ts";
import type { Measures, StageFigures } from "./measure.ts";

export function funnelTable(list: Shortlist): Table {
  const { funnel, idleCuts } = list;
  return tabulate(
    {
      id: "cuts",
      title: `Cuts, of ${counted(funnel.read, "alert")}`,
      ...(idleCuts && { note: idleCuts.join(" ") }),
    },
    cutsInTurn(list),
    [
      { heading: "Cut", cell: ({ name }) => name },
      { heading: "Alerts cut", cell: ({ count }) => countCell(count) },
      { heading: "Left", cell: ({ left }) => countCell(left) },
      { heading: "Rule", cell: ({ rule }) => rule },
    ],
  );
}

export function listTable({ shortlist, target, observing, model, simulated, order }: Shortlist): Table {
  const title = `The shortlist${simulated ? ", of simulated alerts" : ""}, in the order ${order}`;
  return tabulate({ id: "shortlist", title }, shortlist, [
    { heading: "Rank", cell: ({ rank }) => countCell(rank) },
    { heading: "Object", cell: ({ oid }) => oid },
    { heading: "RA", cell: ({ ra }) => numberCell(ra, 5) },
    { heading: "Dec", cell: ({ dec }) => ({ text: dec.toFixed(5), value: dec }) },
    {
      heading: "Mag",
      cell: ({ magnitude, band }) => ({ text: `${fixed(magnitude, 2)} ${band ?? ""}`, value: magnitude }),
    },
    {
      heading: "Age (d)",
      cell: ({ age, ageIsLimit }) => ({ text: `${ageIsLimit ? ">" : ""}${fixed(age, 1)}`, value: age }),
    },
    shortlist.some(({ byRules }) => !byRules) && {
      heading: `P(${target})`,
      cell: ({ probability, byRules }) =>
        byRules
          ? UNDEFINED
          : {
              ...percentCell(probability, 1),
              ...(probability >= NEARLY_CERTAIN && { text: ">99.9%" }),
            },
    },
    observing !== null && {
      heading: "Airmass",
      cell: ({ visibility }) => numberCell(visibility?.bestAirmass ?? null, 2),
    },
    model !== null && {
      heading: "Model",
      cell({ opinion }) {
        if (!opinion) return UNDEFINED;
        const said = opinion.agrees ? "agrees" : opinion.class ? `says ${opinion.class}` : "no class";
        return opinion.earlierAlert ? `${said} (earlier alert)` : said;
      },
    },
    shortlist.some(({ known }) => known.length > 0) && {
      heading: "Known as",
      cell: ({ known: [first] }) =>
        first ? [first.name ?? first.catalogue, first.type].join(" ").trim() : "",
    },
    { heading: "Why here", cell: ({ standing }) => standing },
    shortlist.some(({ flags }) => flags.length > 0) && {
      heading: "Flags",
      cell: ({ flags }) => flags.join(" "),
    },
  ]);
}

/** Only those that have changed. Null if none has. */
export function savedTable({ saved }: Shortlist): Table | null {
  const changed = saved.filter(hasChanged);
  if (changed.length === 0) return null;
  return tabulate(
    { id: "saved", title: `Saved objects that have changed: ${changed.length} of ${saved.length}` },
    changed,
    [
      { heading: "Object", cell: ({ oid }) => oid },
      { heading: "Since it was saved", cell: ({ news }) => news },
    ],
  );
}

function ratioCell(ratio: StageFigures["scansPerTarget"], write: (value: number) => string): Cell {
  if (!ratio) return { text: UNDEFINED, value: null };
  const { value, ci95 } = ratio;
  return {
    text: `${write(value)} (${ci95.map(write).join(" to ")})`,
    value,
    details: { low: ci95[0], high: ci95[1] },
  };
}

const FIGURES: ColumnOf<StageFigures>[] = [
  { heading: "Stage", cell: ({ stage }) => stage },
  { heading: "Objects", cell: ({ objects }) => countCell(objects) },
  {
    heading: "True",
    definition: "True targets, of the labelled objects.",
    cell: ({ purity }) => fractionCell(purity),
  },
  {
    heading: "Completeness",
    definition: "The share of all true targets that are still there.",
    cell: ({ completeness }) => proportionCell(completeness, 1),
  },
  { heading: "95% interval", cell: ({ completeness }) => intervalCell(completeness.ci95) },
  {
    heading: "Purity",
    definition: "The share of the labelled objects that are true targets.",
    cell: ({ purity }) => proportionCell(purity, 1),
  },
  { heading: "95% interval", cell: ({ purity }) => intervalCell(purity.ci95) },
];

function caveats(
  { labelSource, labelKind, trainedOn, isHeldOut, stages: [all], target }: Measures,
  simulated: boolean,
): string {
  return [
    simulated && "The alerts are simulated.",
    `Labels: ${labelSource}${labelKind ? `, from ${labelKind}` : ""}. Purity leaves out unlabelled objects.`,
    all?.purity.value === 1 &&
      `Every labelled object is ${CLASS_PHRASES[target]}, so these labels cannot measure purity.`,
    labelKind === "people" &&
      "If only listed objects were labelled, completeness cannot show what the cuts and the first stage lost.",
    trainedOn > 0 &&
      `The first stage was trained on ${counted(trainedOn, "labelled object")}, ${isHeldOut ? "which count as unlabelled here" : "every true target among them, so these figures flatter it"}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function measureTables(measures: Measures, { simulated }: Pick<Shortlist, "simulated">): Table[] {
  const note = caveats(measures, simulated);
  const mark = measures.isHeldOut ? "" : " (not held out)";
  const withModel = measures.lists.flatMap((list) => list.withModel ?? []);
  const plain = tabulate(
    { id: "funnel-measures", title: `The funnel against labels, without a language model${mark}`, note },
    [...measures.stages, ...measures.lists],
    [
      ...FIGURES,
      {
        heading: "Scans a target",
        definition:
          "Labelled objects to look at for each true target, with its 95% interval. It costs no money.",
        cell: ({ scansPerTarget }) => ratioCell(scansPerTarget, (value) => fixed(value, 1)),
      },
    ],
  );
  const orders = tabulate(
    {
      id: "funnel-orders",
      title: `Completeness in each order${mark}`,
      note: "True targets on the list, of all.",
    },
    [...measures.lists.keys()],
    [
      { heading: "List", cell: (at) => measures.lists[at]?.stage ?? "" },
      ...ORDER_NAMES.map((name) => ({
        heading: name,
        cell: (at: number) => fractionCell((measures.orders[name][at] as StageFigures).completeness),
      })),
    ],
  );
  if (withModel.length === 0) return [plain, orders];
  const reordered = tabulate(
    {
      id: "funnel-with-model",
      title: `The same lists, if the model reorders them${mark}`,
      note: "The cost is all that models have cost here, over the labelled true targets on a list.",
    },
    withModel,
    [
      ...FIGURES,
      {
        heading: "Gained",
        definition: "True targets that it brings onto the list.",
        cell: ({ gained }) => countCell(gained),
      },
      {
        heading: "Lost",
        definition: "True targets that it pushes off.",
        cell: ({ lost }) => countCell(lost),
      },
      { heading: "p", definition: "McNemar's exact test of those two.", cell: ({ p }) => pValueCell(p) },
      { heading: "Cost a target", cell: ({ usdPerTarget }) => ratioCell(usdPerTarget, dollars) },
    ],
  );
  return [plain, reordered, orders];
}
