import type { Quantity } from "@aab/core";
import { agrees } from "./agreement.ts";
import type { FactField, FactSetting, ShownValues } from "./claim.ts";
import type { Quote } from "./quotes.ts";

/** A flux under this share of the alert's largest may be called 0. */
const NEGLIGIBLE = 0.25;

/** Whether a number that is not its field's value is still a fair reading of the fields together. */
export function followsFromFields(
  quote: Quote,
  field: FactField,
  isByName: boolean,
  shown: ShownValues,
  { fields }: FactSetting,
): boolean {
  const valuesOf = (wanted: Quantity) =>
    fields.filter(({ quantity }) => quantity === wanted).map(({ name }) => Number(shown(name) ?? Number.NaN));
  if (field.quantity === "flux" && quote.value === 0)
    return valuesOf("flux").some((flux) => Math.abs(Number(shown(field.name))) < NEGLIGIBLE * Math.abs(flux));
  if (isByName || !field.isCount) return false;

  // Prose may count all but the alert or its neighbour, or the visits that found nothing.
  const counts = [Number(shown(field.name)) - 1];
  if (field.quantity === "visits") {
    const empty = Number(shown(field.name)) - (valuesOf("detections")[0] ?? Number.NaN);
    counts.push(empty - 1, empty, empty + 1);
  }
  return counts.some((count) => agrees(quote, count, field, isByName));
}
