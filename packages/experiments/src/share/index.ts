export { type Bundle, bundleRuns } from "./bundle.ts";
export { gradesCsv } from "./grades-csv.ts";
export { exportReplies, rowsCsv } from "./replies-csv.ts";
export { type TidyRow, tidyRows } from "./tidy.ts";
