import type { Match } from "@aab/core";

const MOST_MATCHES = 20;

/** Keeps a catalogue's text short and on one line. */
const plain = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 60);
const valueText = (value: number | string) =>
  typeof value === "number" ? Number(value.toPrecision(4)) : JSON.stringify(plain(value));

export function matchesText(matches: readonly Match[]): string {
  if (matches.length === 0) return "Catalogue matches: none.";
  const lines = matches.slice(0, MOST_MATCHES).map(({ catalogue, distance, values }) => {
    const where = distance === null ? "" : `, ${distance.toFixed(2)} arcsec away`;
    const what = Object.entries(values).map(([name, value]) => `${plain(name)} ${valueText(value)}`);
    return `- ${plain(catalogue)}${where}${what.length > 0 ? `: ${what.join(", ")}` : ""}`;
  });
  return ["Catalogue matches, nearest first:", ...lines].join("\n");
}
