import { GRADED_FIELDS, type GradedField, type Mark, type Span } from "../src/page-data.ts";

export type Stretch = Omit<Span, "mark">;
export type Texts = Record<GradedField, string>;

/** The spans after the stretches are given a mark, or with null, cleared. They never overlap. */
export function withMark(spans: readonly Span[], stretches: readonly Stretch[], mark: Mark | null): Span[] {
  const result = stretches.reduce<Span[]>(
    (kept, stretch) => {
      const trimmed = kept.flatMap((span) => {
        if (span.field !== stretch.field) return span;
        return [
          { ...span, end: Math.min(span.end, stretch.start) },
          { ...span, start: Math.max(span.start, stretch.end) },
        ].filter(({ start, end }) => start < end);
      });
      return mark ? [...trimmed, { ...stretch, mark }] : trimmed;
    },
    [...spans],
  );
  return result.sort((a, b) => a.start - b.start);
}

/** The sentences or words of both texts, in reading order. */
export function unitsOf(texts: Texts, unit: "sentence" | "word"): Stretch[] {
  return GRADED_FIELDS.flatMap((field) => {
    const pieces =
      unit === "word"
        ? [...texts[field].matchAll(/\S+/g)].map(({ index, 0: segment }) => ({ index, segment }))
        : [...new Intl.Segmenter("en", { granularity: "sentence" }).segment(texts[field])];
    return pieces
      .map(({ index, segment }) => ({ field, start: index, end: index + segment.trimEnd().length }))
      .filter(({ start, end }) => start < end);
  });
}

/** Negative if `a` starts before `b`. */
const order = (a: Stretch, b: Stretch) =>
  GRADED_FIELDS.indexOf(a.field) - GRADED_FIELDS.indexOf(b.field) || a.start - b.start;

/** The unit after `from`, going round at the end. One that starts with it counts, so a sentence leads to its first word. */
export function nextUnit(units: readonly Stretch[], from: Stretch | undefined): Stretch | undefined {
  const isNext = (unit: Stretch) =>
    from && (order(unit, from) > 0 || (order(unit, from) === 0 && unit.end !== from.end));
  return units.find(isNext) ?? units[0];
}

export function previousUnit(units: readonly Stretch[], from: Stretch | undefined): Stretch | undefined {
  return units.findLast((unit) => from && order(unit, from) < 0) ?? units.at(-1);
}

/** The stretch with one more word of its text. */
export function extended(words: readonly Stretch[], from: Stretch | undefined): Stretch | undefined {
  if (!from || from.start === from.end) return nextUnit(words, from);
  return {
    ...from,
    end: words.find(({ field, end }) => field === from.field && end > from.end)?.end ?? from.end,
  };
}
