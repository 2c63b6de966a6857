import { counted } from "@aab/core";
import type { Saved } from "@aab/triage/shortlist";

/** More would push the first candidate off the screen. */
const MOST_IN_SIGHT = 3;

const itemsOf = (saved: readonly Saved[]) =>
  saved.map(({ oid, news }) => (
    <li key={oid}>
      <b>{oid}</b> {news}
    </li>
  ));

/** What has become of the objects that were saved. Those that have changed come first. */
export function SavedNews({ saved }: { saved: readonly Saved[] }) {
  if (saved.length === 0) return null;
  const changed = saved.filter(({ change, classifiedAs }) => change ?? classifiedAs).length;
  const inSight = Math.min(changed, MOST_IN_SIGHT);
  return (
    <section class="saved-news" aria-label="Saved objects">
      <p>
        {changed || "None"} of {counted(saved.length, "saved object")} {changed > 1 ? "have" : "has"} changed.
      </p>
      {inSight > 0 && <ul>{itemsOf(saved.slice(0, inSight))}</ul>}
      {saved.length > inSight && (
        <details>
          <summary>{inSight > 0 ? `${saved.length - inSight} more` : "Show"}</summary>
          <ul>{itemsOf(saved.slice(inSight))}</ul>
        </details>
      )}
    </section>
  );
}
