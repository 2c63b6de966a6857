import type { Dataset } from "@aab/datasets/folder";
import { describeLabels } from "@aab/reporting";

/** Says what a dataset's labels rest on. */
export async function labelsLine({ info }: Dataset): Promise<string> {
  const { labelKindOf } = await import("@aab/datasets/folder");
  return `Labels: ${describeLabels({ ...info, labelKind: labelKindOf(info) })}.`;
}
