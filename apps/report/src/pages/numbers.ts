/** The paper's number for each figure, and for each table that also shows without one. */
const FIGURE_NUMBERS = new Map(
  Object.entries({
    "per-class-heatmap": "Figure 4",
    "accuracy-by-self-score": "Figure 5",
    "second-pass-flows": "Figure 6",
    accuracy: "Figure 7",
    stages: "Figure 8",
    "true-agn": "Figure 9",
    "gap-by-correlation": "Figure 13",
    people: "Figure 20",
    "people-and-models": "Figure 21",
    grades: "Figure 24",
    overrating: "Figure 25",
    thinking: "Figure 10",
  }),
);
const TABLE_NUMBERS = new Map(
  Object.entries({
    "class-leaders": "Table 10",
    "published-class-leaders": "Table 10",
    thinking: "Table 13",
    raters: "Table 18",
    "published-raters": "Table 18",
    "same-alerts": "Table 19",
    "published-same-alerts": "Table 19",
  }),
);

/** The tables or figures under the paper's numbers and in its order. Any that it lacks come last. */
export function inPaper<Item extends { id: string }>(
  items: readonly (Item | null)[],
): (Item & { label: string | undefined })[] {
  const place = ({ label }: { label: string | undefined }) => Number(label?.split(" ")[1] ?? 99);
  return items
    .filter((item) => item !== null)
    .map((item) => ({ ...item, label: ("rows" in item ? TABLE_NUMBERS : FIGURE_NUMBERS).get(item.id) }))
    .sort((a, b) => place(a) - place(b));
}
