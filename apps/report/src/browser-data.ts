// What the generator writes for the alert browser, and the browser reads.

/** [alert's place in `alerts`, repeat, label, predicted, outcome, mean self-score, P_correct, ...the fields that it misquotes] */
export type Prediction = [
  number,
  number,
  string | null,
  string | null,
  string,
  number | null,
  number | null,
  ...string[],
];

export interface BrowserIndex {
  /** What each field means, as models are told. */
  definitions: Record<string, string>;
  /** `oid` is the ID that models were shown. */
  alerts: { id: string; oid: string; image: boolean }[];
  runs: { slug: string; name: string; predictions: Prediction[] }[];
}

export interface PlotDetail {
  untilDays: number;
  points: [
    days: number,
    band: string,
    kind: "detection" | "forced" | "limit",
    flux: number,
    error: number | null,
  ][];
}

/** Text, or a picture's place in the alert's `pictures`. */
export type ShownDetail = string | number;

export interface ReplyDetail {
  /** The run's place in `runs`. */
  run: number;
  repeat: number;
  rationale: {
    heading: string;
    text: string | null;
    score: number | null;
    /** The quoted values that are not what the model was shown, in order, each with what it was. */
    faults: { start: number; end: number; remark: string }[];
  }[];
  /** What each judge made of it, as a sentence or two. */
  judged: string[];
  problem: string | null;
  text: string;
  reasoning: string | null;
  /** Only in a run with evidence. */
  conversation?:
    | {
        context: ShownDetail[];
        turns: {
          text: string;
          reasoning: string | null;
          calls: { name: string; arguments: string; result: ShownDetail[] | null }[];
        }[];
        isWhole: boolean;
      }
    | undefined;
}

export interface AlertDetail {
  fields: [name: string, value: string][];
  /** Its other ID, position and time. */
  whereabouts: [name: string, value: string][];
  page: { broker: string; url: string } | null;
  pictures: (PlotDetail | { png: string })[];
  /** Its place in `pictures`. It runs to the longest horizon of any run. */
  lightCurve: number | null;
  replies: ReplyDetail[];
}

/** Details are loaded as scripts, which a page opened from disk may do, this many alerts at a time. */
export const ALERTS_IN_A_FILE = 25;
