import { RATIONALE_HEADINGS } from "@aab/core/classes";
import { useLayoutEffect, useState } from "preact/hooks";
import { GRADED_FIELDS, type GradedField, type Mark, type Span } from "../src/page-data.ts";
import { Actions } from "./actions.tsx";
import { selectedStretches } from "./selection.ts";
import { extended, nextUnit, previousUnit, type Stretch, type Texts, unitsOf, withMark } from "./spans.ts";

const MARKERS: [key: string, label: string, mark: Mark | null][] = [
  ["c", "Correct", "correct"],
  ["p", "Partly right", "partly"],
  ["f", "Flawed", "flawed"],
  ["u", "Unmark", null],
];
const PICKERS = [
  ["j", "Next sentence", "sentence", nextUnit],
  ["k", "Previous sentence", "sentence", previousUnit],
  ["w", "Next word", "word", nextUnit],
  ["e", "Add a word", "word", extended],
] as const;

function MarkedText({
  field,
  text,
  spans,
  picked,
}: {
  field: GradedField;
  text: string;
  spans: readonly Span[];
  picked: readonly Stretch[];
}) {
  const edges = [...spans, ...picked].flatMap((span) => (span.field === field ? [span.start, span.end] : []));
  const cuts = [...new Set([0, ...edges, text.length])].sort((a, b) => a - b);
  const pieces = cuts.slice(0, -1).map((start, index) => {
    const covers = (span: Stretch) => span.field === field && span.start <= start && start < span.end;
    const [words, mark] = [text.slice(start, cuts[index + 1]), spans.find(covers)?.mark];
    const marked = mark ? <mark class={mark}>{words}</mark> : words;
    return picked.some(covers) ? <span class="picked">{marked}</span> : marked;
  });
  return (
    <>
      <h3>{RATIONALE_HEADINGS[field]}</h3>
      <p id={field} class="rationale">
        {pieces}
      </p>
    </>
  );
}

/** A rationale's texts, with the means to select and mark them by pointer or by key. */
export function Marking({
  texts,
  spans,
  onMark,
}: {
  texts: Texts;
  spans: readonly Span[];
  onMark(change: (spans: readonly Span[]) => Span[]): void;
}) {
  // Kept apart from the browser's selection, which tabbing to a button can clear. An empty one only keeps the place.
  const [cursor, setCursor] = useState<Stretch>();
  const [spoken, setSpoken] = useState("");
  const picked = cursor && cursor.start < cursor.end ? [cursor] : [];
  useLayoutEffect(() => {
    document.querySelector(".picked")?.scrollIntoView({ block: "nearest" });
  }, [cursor]);
  const moveTo = (stretch: Stretch | undefined, words: string) => {
    getSelection()?.removeAllRanges();
    setCursor(stretch);
    setSpoken(words);
  };

  const pickers = PICKERS.map(([key, label, unit, pick]) => ({
    key,
    label,
    run() {
      const stretch = pick(unitsOf(texts, unit), selectedStretches().at(-1) ?? cursor);
      if (stretch) moveTo(stretch, texts[stretch.field].slice(stretch.start, stretch.end));
    },
  }));
  const markers = MARKERS.map(([key, label, mark]) => ({
    key,
    label,
    look: mark ?? undefined,
    run() {
      const selected = selectedStretches();
      const stretches = selected.length > 0 ? selected : picked;
      const last = stretches.at(-1);
      if (!last) return setSpoken("Select some text first.");
      onMark((stored) => withMark(stored, stretches, mark));
      moveTo({ ...last, start: last.end }, mark ? `Marked: ${label}.` : "Unmarked.");
    },
  }));
  return (
    <div>
      {GRADED_FIELDS.map((field) => (
        <MarkedText key={field} field={field} text={texts[field]} spans={spans} picked={picked} />
      ))}
      <div class="tools">
        <h3>If you like, select some text and mark it</h3>
        <Actions kind="pickers" actions={pickers} />
        <Actions kind="markers" actions={markers} />
      </div>
      <p class="unseen" aria-live="polite">
        {spoken}
      </p>
    </div>
  );
}
