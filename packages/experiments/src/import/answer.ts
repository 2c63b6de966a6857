import { type AlertClass, CLASS_STAGES, type Decoding, type Model, type Reply, replySchema } from "@aab/core";

/** What one row of anyone's file says. */
export interface GivenAnswer {
  /** Such as "mine.csv row 7". */
  where: string;
  /** As written, and empty when not given. `id` may be any of an alert's names. */
  id: string;
  oid: string;
  candid: string;
  /** Tells one alert's replies apart, in any numbering. */
  repeat: number | null;
  /** The true class by the file's own word. */
  label: string | null;
  /** Null for a request that failed. */
  reply: Reply | null;
  /** The file gave a class, and no text. */
  isPrediction?: boolean;
  /** Null where the file does not say. */
  maker: Maker | null;
  latencyMs?: number | null;
  receivedAt?: string | null;
  /** Where a log shows what was sent. */
  sent?: Sent;
  /** What a second pass's row notes of the first reply. It does not hold that reply. */
  first?: { outputTokens: number | null; selfScore: number | null };
}

export interface Maker {
  model: Model;
  decoding: Decoding;
  host: string | null;
}

export interface Sent {
  /** Of the messages, or else why the log does not show one plain request. */
  request: { hash: string } | { problem: string };
  /** What our export noted of how it was made. */
  note: string | undefined;
}

export interface GivenFile {
  answers: GivenAnswer[];
  /** A last line that was cut off. */
  tornLine: number | null;
}

export const NO_DECODING: Decoding = { maxTokens: null, temperature: null, reasoning: null, server: null };

export interface Prediction {
  predicted: AlertClass | null;
  /** Of that class. */
  probability: number | null;
}

/** In the form of a model's answer, so that it is stored, read and shown as any other. */
export function replyOfPrediction({ predicted, probability }: Prediction): Reply {
  const stages = predicted ? CLASS_STAGES[predicted] : { stage1: null };
  const answer = {
    "Part C": { ...stages, ...(predicted && probability !== null && { P_correct: probability }) },
  };
  return replySchema.parse({ text: JSON.stringify(answer) });
}
