import type { FactField } from "./claim.ts";
import type { Quote, Written } from "./quotes.ts";

/** How far "about" stretches: a share of the value, or for these quantities a fixed amount. */
const ABOUT_SHARE = 0.15;
const ABOUT_AMOUNT: Partial<Record<string, number>> = {
  magnitude: 0.2,
  "neighbour magnitude": 0.2,
  date: 1,
  score: 0.05,
};
/** Without "about", a round number such as 1,400 may still be off by this share. */
const ROUND_SHARE = 0.1;
/** More than binary fractions lose. */
const HAIR = 1 + 1e-9;

/** The worth of the last digit that is not a trailing zero. */
function roundStep({ value, step }: Written): number {
  let coarse = step;
  while (step === 1 && value !== 0 && value % (10 * coarse) === 0) coarse *= 10;
  return coarse;
}

/** The values that a number may stand for, once rounded or cut short. */
function reach(number: Written, field: FactField, isAbout: boolean, isByName: boolean): [number, number] {
  const { value, step } = number;
  const [size, amount] = [Math.abs(value), ABOUT_AMOUNT[field.quantity ?? ""]];
  // Cut short, 0.98 would be 0, which says the opposite of a score.
  const isWholeScore = field.quantity === "score" && step >= 1;
  let either = step / 2;
  if (isAbout && !isWholeScore)
    either = Math.max(step, amount ?? Math.max(ABOUT_SHARE * size, roundStep(number) / 2));
  else if (size >= 100 && !(isByName && field.isCount) && roundStep(number) > step)
    either = Math.min(roundStep(number), ROUND_SHARE * size);
  const outwards = Math.max(either * HAIR, isWholeScore ? 0 : step / HAIR);
  return [value - (value > 0 ? either * HAIR : outwards), value + (value < 0 ? either * HAIR : outwards)];
}

/** Whether a quote is true of a value. */
export function agrees(quote: Quote, shown: number, field: FactField, isByName: boolean): boolean {
  const { relation, upTo, unit } = quote;
  const scale = unit === "percent" ? 0.01 : 1;
  const isAbout = relation === "about" || relation === "near";
  const reachOf = ({ value, step }: Written) =>
    reach({ value: value * scale, step: step * scale }, field, isAbout, isByName);
  const from = reachOf(quote);
  const to = upTo ? reachOf(upTo) : from;
  // A quote may have more digits than are printed here, if its harness printed more.
  const unprinted = field.isCount ? 0 : Math.abs(shown) * 5e-6;
  const slack = quote.step * scale < unprinted ? unprinted : 0;
  return (
    (relation === "below" || shown >= Math.min(from[0], to[0]) - slack) &&
    (relation === "above" || shown <= Math.max(from[1], to[1]) + slack)
  );
}
