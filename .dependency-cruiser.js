// Holds the floor plan in docs/architecture.md: imports run down or along a floor, and never in a circle.
const FLOORS = [
  ["cli", "report", "scan"],
  ["triage", "streams", "follow-up"],
  ["experiments", "review", "reporting"],
  ["prompts", "providers", "runner", "parser", "metrics", "classifier", "baselines"],
  ["datasets", "catalogues", "simulate"],
  ["surveys", "imaging", "alerce"],
  ["core", "files", "tables", "download", "sky", "threads", "ui"],
];

const folderOf = (names) => `^(apps|packages)/(${names.join("|")})/`;
const SOURCE = "(src|client)/";
const ANY_PACKAGE = "^((?:apps|packages)/[^/]+)/";

const ASKING = "^packages/experiments/src/(run|second-pass|judge|import)/";
const SCORING = "^packages/experiments/src/(score|compare|share)/";

const rules = [
  ...FLOORS.slice(1).map((floor, above) => ({
    name: "imports-a-higher-floor",
    from: { path: folderOf(floor) + SOURCE },
    to: { path: folderOf(FLOORS.slice(0, above + 1).flat()) },
  })),
  {
    name: "on-no-floor",
    from: { path: ANY_PACKAGE + SOURCE },
    to: { path: ANY_PACKAGE, pathNot: [folderOf(FLOORS.flat()), "^packages/testkit/"] },
  },
  {
    name: "fake-in-the-product",
    from: { path: ANY_PACKAGE + SOURCE, pathNot: "^packages/testkit/" },
    to: { path: "^packages/testkit/" },
  },
  { name: "asking-imports-scoring", from: { path: ASKING }, to: { path: SCORING } },
  { name: "scoring-imports-asking", from: { path: SCORING }, to: { path: ASKING } },
  { name: "cycle-of-files", from: {}, to: { circular: true } },
  { name: "cycle-of-folders", scope: "folder", from: { path: ANY_PACKAGE + SOURCE }, to: { circular: true } },
  {
    name: "reaches-into-another-package",
    from: { path: ANY_PACKAGE },
    to: { path: ANY_PACKAGE, pathNot: "^$1/", dependencyTypes: ["local"] },
  },
  { name: "unresolved", from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules|/(dist|bundle)/" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["aab-workspace", "import", "node", "default"],
    },
  },
};
