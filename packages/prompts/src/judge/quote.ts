// Whatever could pass for a tag, a chat template's token or a new line. "< 1.5" is only arithmetic.
const MARKUP = /<(?!\s?[=~≈]?\s?[-−+.]?\d)|[＜﹤‹〈⟨〈◁\u0085\u2028\u2029]|\[(?=\/?[A-Z_]{4,30}\])/g;

/** Texts as a JSON object in which nothing can open or close a tag, or leave its line. */
export function quoted(texts: Record<string, string | null>): string {
  return JSON.stringify(texts, null, 2).replace(
    MARKUP,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
