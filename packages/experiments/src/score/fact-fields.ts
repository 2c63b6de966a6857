import type { FactField } from "@aab/parser";
import type { Survey } from "@aab/surveys";

const AS_MAGNITUDE = " as a magnitude";

/** The field from which a derived magnitude comes. */
export const fluxBehind = (name: string) => name.slice(0, -AS_MAGNITUDE.length);

export function factFieldsOf({ fields }: Survey): FactField[] {
  return fields
    .filter(({ kind }) => kind !== "word")
    .map(({ name, kind, prose }): FactField => ({ name, isCount: kind === "count", ...prose }))
    .flatMap((field) =>
      field.quantity === "flux"
        ? [field, { name: field.name + AS_MAGNITUDE, quantity: "derived magnitude" }]
        : field,
    );
}
