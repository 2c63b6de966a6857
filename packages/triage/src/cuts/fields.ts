// The user's own cuts, each on one value. Those on an object's are made when a list is, and change no alert's decision.
import { short } from "@aab/surveys";
import { FLAG_NAMES, type Target } from "../shortlist.ts";

type Cuttable = Pick<
  Target,
  | "age"
  | "ageIsLimit"
  | "rise"
  | "riseError"
  | "riseIsLimit"
  | "peak"
  | "lastLimit"
  | "colour"
  | "hostOffset"
  | "detections"
  | "flags"
>;
type Value = number | boolean | null;

const VALUES = new Map<string, (object: Cuttable) => Value>([
  ...(["age", "rise", "riseError", "colour", "hostOffset", "detections"] as const).map(
    (name) => [name, (object: Cuttable) => object[name]] as const,
  ),
  ...(["peak", "lastLimit"] as const).map(
    (name) => [name, (object: Cuttable) => object[name]?.magnitude ?? null] as const,
  ),
  ...FLAG_NAMES.map((name) => [name, ({ flags }: Cuttable) => flags.includes(name)] as const),
]);

export const isOfObjects = ({ field }: { field: string }) => VALUES.has(field);
export const OBJECT_NUMBERS = [...VALUES.keys()].filter((name) => !FLAG_NAMES.some((flag) => flag === name));

interface FieldCut {
  field: string;
  under?: number | undefined;
  over?: number | undefined;
  is?: boolean | number | string | undefined;
}

export function ruleOf({ field, under, over, is }: FieldCut): string {
  const tests = Object.entries({ under, over, is }).filter(([, value]) => value !== undefined);
  return `${field} ${tests.map((test) => test.join(" ")).join(" or ")}`;
}

/** ZTF writes a yes or no as a letter or a digit. */
const ANSWERS = new Map<unknown, boolean>([
  ...[true, 1, "1", "t", "true"].map((yes) => [yes, true] as const),
  ...[false, 0, "0", "f", "false"].map((no) => [no, false] as const),
]);

/** Gives what it found, if that is cut. A missing value never is. */
export function failing({ field, under, over, is }: FieldCut, value: unknown): string | false {
  if (value === null || value === undefined) return false;
  const number = typeof value === "string" ? Number.NaN : Number(value);
  const isSame = String(value) === String(is) || (ANSWERS.has(is) && ANSWERS.get(is) === ANSWERS.get(value));
  const isCut =
    number < (under ?? Number.NaN) || number > (over ?? Number.NaN) || (is !== undefined && isSame);
  return isCut && `${field} ${typeof value === "number" ? short(value) : String(value).slice(0, 60)}`;
}

export function failingObject(cut: FieldCut, object: Cuttable): string | false {
  // A lower limit can show only that a value is too high.
  const isLimit = (cut.field === "age" && object.ageIsLimit) || (cut.field === "rise" && object.riseIsLimit);
  return failing(isLimit ? { ...cut, under: undefined } : cut, VALUES.get(cut.field)?.(object));
}
