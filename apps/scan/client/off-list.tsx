import { magnitudeText } from "@aab/follow-up/formats";
import type { Outcome } from "@aab/triage/choices";
import type { Scanner } from "./scanner.ts";

/** Saved objects that have no card on this page, so that they can still be seen and unsaved. */
export function OffList({ scanner, saved }: { scanner: Scanner; saved: readonly Outcome[] }) {
  if (saved.length === 0) return null;
  return (
    <ul class="off-list">
      {saved.map(({ oid, facts, note, disagreement, choices }) => {
        const news = scanner.night.about.saved.find((one) => one.oid === oid)?.news;
        const ids = [...new Set(choices.map((choice) => choice.oid))];
        const words = [
          facts ? magnitudeText(facts) : "left out, since it has no position",
          news,
          disagreement,
          note,
        ];
        return (
          <li key={oid}>
            <b>{oid}</b> {words.filter(Boolean).join("; ")}{" "}
            <button
              type="button"
              class="link"
              aria-label={`Unsave ${oid}`}
              onClick={() => scanner.settle({ oid, ids }, "rejected")}
            >
              Unsave
            </button>
          </li>
        );
      })}
    </ul>
  );
}
