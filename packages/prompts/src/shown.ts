// Apart from the prompter, so that scoring a run loads no template engine.
import type { Variant } from "@aab/core";
import { type FieldSpec, fieldNames, type Survey } from "@aab/surveys";
import { fieldsShownBy, isOwnTemplate, ownSlotsIn } from "./slots.ts";

export function shownIn(
  { blind, without }: Variant,
  survey: Survey,
): { image: boolean; oid: boolean; fields: FieldSpec[] } {
  const fields = without === "metadata" ? [] : survey.fields.filter(({ isDate }) => !blind || !isDate);
  return { image: without !== "image", oid: !blind && without !== "metadata", fields };
}

/** The names of the fields that a model sees, given the run's user text. */
export function fieldsSeen(variant: Variant, survey: Survey, user: string): string[] {
  const inText = isOwnTemplate(user) ? fieldsShownBy(user, survey) : fieldNames(survey);
  return shownIn(variant, survey)
    .fields.map(({ name }) => name)
    .filter((name) => inText.includes(name));
}

/** Whether a model sees the alert's ID, given the run's user text. */
export function isIdSeen(variant: Variant, survey: Survey, user: string): boolean {
  return shownIn(variant, survey).oid && (!isOwnTemplate(user) || ownSlotsIn(user).includes("oid"));
}
