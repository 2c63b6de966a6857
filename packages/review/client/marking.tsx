import { RATIONALE_HEADINGS } from "@aab/core/classes";
import { GRADED_FIELDS, type GradedField, type Mark, type Span } from "../src/page-data.ts";

/** The selected characters of each rationale text. */
function selectedRanges(): Omit<Span, "mark">[] {
  const selection = getSelection();
  if (!selection || selection.rangeCount === 0) return [];
  const selected = selection.getRangeAt(0);
  return GRADED_FIELDS.flatMap((field) => {
    const text = document.getElementById(field);
    if (!text || !selected.intersectsNode(text)) return [];
    const offsetOf = (node: Node, offset: number, outside: number) => {
      if (!text.contains(node)) return outside;
      const before = new Range();
      before.setStart(text, 0);
      before.setEnd(node, offset);
      return before.toString().length;
    };
    const [start, end] = [
      offsetOf(selected.startContainer, selected.startOffset, 0),
      offsetOf(selected.endContainer, selected.endOffset, text.textContent.length),
    ];
    return start < end ? { field, start, end } : [];
  });
}

/** The spans after the selection is given a mark, or with null, cleared. They never overlap. */
export function withSelectionMarked(spans: readonly Span[], mark: Mark | null): Span[] {
  const result = selectedRanges().reduce<Span[]>(
    (kept, range) => {
      const trimmed = kept.flatMap((span) => {
        if (span.field !== range.field) return span;
        return [
          { ...span, end: Math.min(span.end, range.start) },
          { ...span, start: Math.max(span.start, range.end) },
        ].filter(({ start, end }) => start < end);
      });
      return mark ? [...trimmed, { ...range, mark }] : trimmed;
    },
    [...spans],
  );
  getSelection()?.removeAllRanges();
  return result.sort((a, b) => a.start - b.start);
}

export function MarkedText({
  field,
  text,
  spans,
}: {
  field: GradedField;
  text: string;
  spans: readonly Span[];
}) {
  const own = spans.filter((span) => span.field === field);
  return (
    <>
      <h3>{RATIONALE_HEADINGS[field]}</h3>
      <p id={field} class="rationale">
        {own.flatMap(({ start, end, mark }, index) => [
          text.slice(own[index - 1]?.end ?? 0, start),
          <mark key={start} class={mark}>
            {text.slice(start, end)}
          </mark>,
        ])}
        {text.slice(own.at(-1)?.end ?? 0)}
      </p>
    </>
  );
}
