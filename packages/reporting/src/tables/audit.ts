import type { Audit } from "@aab/baselines";
import type { Proportion } from "@aab/metrics";
import { surveyNamed } from "@aab/surveys";
import { countCell, fractionCell, intervalCell, numberCell, percentCell, shareCell } from "../cells.ts";
import type { Scope } from "../scope.ts";
import { type Table, tabulate } from "../table.ts";

export function trainedBaselines({
  dataset,
  shortcuts: { metadata, dates, tree, pixels, lightCurve, catalogues },
  evidence,
}: Audit): { name: string; accuracy: Proportion }[] {
  const { horizon = 0, allow = [] } = evidence ?? {};
  const { length } = surveyNamed(dataset.survey).fields.filter(({ isDate }) => !isDate);
  const named = {
    [`Forest on the ${length} packet fields`]: metadata,
    "Tree of three questions": tree,
    "Forest on the two dates": dates,
    "Forest on the pixels": pixels,
    [`Forest on the light curve${horizon > 0 ? ` (+${horizon} d)` : ""}`]: lightCurve,
    [`Forest on the catalogue matches${allow.length > 0 ? ` (leaks ${allow.join(", ")})` : ""}`]: catalogues,
  };
  return Object.entries(named).flatMap(([name, accuracy]) => (accuracy ? { name, accuracy } : []));
}

export function baselinesTable(audit: Audit, scope?: Scope): Table {
  const note =
    "Five-fold cross-validation, split by object. Trained on these labels, so not on equal terms with zero-shot models.";
  const rows = [
    ...trainedBaselines(audit),
    { name: "Chance (always the largest class)", accuracy: null },
  ].map((row) => ({ ...row, scope }));
  return tabulate({ id: "baselines", title: "Trained baselines and chance", note }, rows, [
    { heading: "Classifier", cell: ({ name }) => name },
    {
      heading: "Accuracy",
      cell: ({ accuracy }) => (accuracy ? shareCell(accuracy) : percentCell(audit.chance)),
    },
    { heading: "95% interval", cell: ({ accuracy }) => intervalCell(accuracy?.ci95 ?? null) },
  ]);
}

/** The audit's tables other than its accuracies. */
export function auditDetailTables({ dataset, rules, classes, missing }: Audit): Table[] {
  const { noMeasurement } = surveyNamed(dataset.survey);
  const commonest = (prefixes: Record<string, number>) =>
    Object.entries(prefixes)
      .sort(([, a], [, b]) => b - a)
      .slice(0, 3)
      .map(([prefix, count]) => `${prefix} (${count})`)
      .join(", ");
  return [
    tabulate({ id: "audit-rules", title: "The tree as rules, grown on every alert" }, rules, [
      { heading: "If", cell: ({ when }) => when },
      { heading: "Then", cell: ({ label }) => label },
      { heading: "Right", cell: ({ right, alerts }) => fractionCell({ k: right, n: alerts }) },
    ]),
    tabulate({ id: "audit-classes", title: "The classes" }, classes, [
      { heading: "Class", cell: ({ label }) => label },
      { heading: "Alerts", cell: ({ alerts }) => countCell(alerts) },
      {
        heading: "Nights",
        definition: "Different nights of first detection.",
        cell: ({ nights }) => countCell(nights),
      },
      classes.some(({ alertNights }) => alertNights !== undefined) && {
        heading: "Alert nights",
        definition: "Different nights on which the alerts themselves were raised.",
        cell: ({ alertNights = 0 }) => countCell(alertNights),
      },
      { heading: "Median deltajd", cell: ({ medianDeltajd }) => numberCell(medianDeltajd, 0) },
      { heading: "Commonest ID prefixes", cell: ({ idPrefixes }) => commonest(idPrefixes) },
    ]),
    tabulate({ id: "audit-missing", title: "Missing fields" }, missing, [
      { heading: "Field", cell: ({ field }) => field },
      { heading: "N/A", cell: ({ absent }) => countCell(absent) },
      noMeasurement !== null && {
        heading: String(noMeasurement),
        cell: ({ unmeasured }) => countCell(unmeasured),
      },
    ]),
  ].filter(({ rows }) => rows.length > 0);
}
