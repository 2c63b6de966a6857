/** Whether a dataset, or one that it came from, was drawn by an audit's errors. */
export function isHardSet({ source }: { source?: Record<string, unknown> | undefined }): boolean {
  return source !== undefined && (source.audit !== undefined || isHardSet(source.from ?? {}));
}

export const HARD_SET_BIAS =
  "These alerts were chosen where an audit's forest was wrong, so they are rich in wrong labels and rare classes, and their dates or fields mislead by design. Figures on them are no estimate for any stream of alerts.";
