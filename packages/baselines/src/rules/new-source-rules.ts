import { allOf, type Finding } from "./findings.ts";
import type { Rule } from "./ruling.ts";
import { staysPut } from "./shared-clues.ts";

/** Every survey's last two rules. `offSource` is its own way to find that nothing was there before. */
export function newSourceRules<Evidence extends Parameters<typeof staysPut>[0]>(
  offSource: (evidence: Evidence) => Finding[],
): Rule<Evidence>[] {
  return [
    {
      name: "hostless transient",
      predicted: "SN",
      reason:
        "A source that stays in place is outside the Solar System, and dwarf hosts are too faint to see.",
      doubt: "The outburst of a star too faint for the reference would look the same.",
      confidence: 0.6,
      find: (evidence) => allOf(offSource(evidence), staysPut(evidence)),
    },
    {
      name: "passer-by",
      predicted: "asteroid",
      reason: "A point source with no counterpart and no known history has most likely moved there.",
      doubt: "A hostless supernova looks the same on its first night.",
      confidence: 0.8,
      find: offSource,
    },
  ];
}
