import type { FactField } from "./claim.ts";
import type { Quote } from "./quotes.ts";

/** What a number is said to be. */
export interface Mention {
  /** The fields that it may mean, the likeliest first. It is wrong only if it fits none. */
  fields: readonly FactField[];
  /** The field's own name is used. */
  isByName?: boolean;
  /** A verb states it, as in "is above 0.9". A bound with none may be a threshold. */
  isStated?: boolean;
  /** The count may leave out the alert itself. */
  isOfEarlier?: boolean;
  /** The number, if its words mean something else here: "over 20 days" is no bound. */
  quote?: Quote;
}

/** Reads `quotes[index]`. Null says that it is no claim, and undefined that another reader may try. */
export type MentionReader = (
  sentence: string,
  quotes: readonly Quote[],
  index: number,
) => Mention | null | undefined;
