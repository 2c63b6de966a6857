import { fieldNames, type Survey } from "@aab/surveys";

export const slotNames = (survey: Survey): string[] => [
  "oid",
  "fields",
  ...fieldNames(survey),
  "first_answer",
];

// Our templates mark slots as <oid>, and stored runs depend on that. A user's may well hold XML tags, so it has {{oid}}.
const OUR_SLOT = /<(oid|fields|note|first_answer)>/g;
const OWN_SLOT = /\{\{\s*([\w.-]+(?: [\w.-]+)*)\s*\}\}/g;

export function ownSlotsIn(template: string): string[] {
  return [...template.matchAll(OWN_SLOT)].map(([, name = ""]) => name);
}

/** A user's template always has a slot, since it must show the alert. */
export function isOwnTemplate(template: string): boolean {
  return template.search(OWN_SLOT) >= 0;
}

export function withOwnSlots(template: string): string {
  return isOwnTemplate(template) ? template : template.replace(OUR_SLOT, "{{$1}}");
}

export function fieldsShownBy(ownTemplate: string, survey: Survey): string[] {
  const slots = ownSlotsIn(ownTemplate);
  return fieldNames(survey).filter((field) => slots.includes("fields") || slots.includes(field));
}

/** Fills in one pass, so that a value which looks like a slot stays as it is. */
export function fillSlots(template: string, valueFor: (slot: string) => string): string {
  return template.replace(isOwnTemplate(template) ? OWN_SLOT : OUR_SLOT, (_, slot: string) => valueFor(slot));
}
