import type { ClassifierModel } from "@aab/classifier";
import { counted } from "@aab/core";
import type { Dataset, DatasetAlert } from "@aab/datasets/folder";
import { surveyNamed } from "@aab/surveys";

export type Trained = Pick<ClassifierModel, "survey" | "wasTrainedOn">;

/**
 * The alerts of objects that a classifier was not trained on. They are found by the dataset's own object IDs,
 * since a prompt may show another ID, or none. A run of fewer alerts is ranked apart from a run of all.
 */
export function unseenBy(
  trained: Trained,
  { alerts, survey, dir }: Dataset,
): { alerts: DatasetAlert[]; remarks: string[] } {
  if (trained.survey !== survey.name)
    throw new Error(
      `The classifier was trained on ${surveyNamed(trained.survey).title} alerts, and ${dir} holds ${survey.title}'s. Train one on ${survey.title} alerts.`,
    );
  const unseen = alerts.filter(({ oid }) => !trained.wasTrainedOn(oid));
  if (unseen.length === 0)
    throw new Error(
      `The classifier was trained on every object in ${dir}, so it cannot be scored there. Use a dataset of other objects; "aab train" prints held-out figures for these.`,
    );
  const seen = alerts.length - unseen.length;
  const remark = `left out ${counted(seen, "alert")} of ${alerts.length}, whose objects it was trained on. It is ranked only with runs of the same alerts.`;
  return { alerts: unseen, remarks: seen > 0 ? [remark] : [] };
}
