import { ORDER_NAMES, type OrderName } from "@aab/triage/terms";
import type { Scanner } from "./scanner.ts";

const ORDERS: Record<OrderName, [name: string, meaning: string]> = {
  bright: ["Bright", "Likely ones first, by their peak so far"],
  young: ["Young", "Youngest first"],
  fast: ["Fast", "Fastest first"],
  nuclear: ["Nuclear", "Those on a galaxy's centre first"],
  probability: ["Probability", "Likeliest first"],
};

export function Tabs({ scanner }: { scanner: Scanner }) {
  const { filters, night, arrivals, person } = scanner;
  const chosen = filters.tab === "new" || filters.tab === "changed" ? filters.tab : scanner.order;
  const tab = (name: string, text: string, title: string, count?: number) => (
    <button
      type="button"
      key={name}
      title={title}
      aria-pressed={chosen === name}
      onClick={() => scanner.show({ tab: name, at: "", find: "" })}
    >
      {text} {count !== undefined && <span class={count > 0 ? "count some" : "count"}>{count}</span>}
    </button>
  );
  function rename(box: HTMLInputElement) {
    box.blur();
    scanner.chooser.rename(box.value);
    scanner.show();
  }
  return (
    <div class="top">
      <nav class="tabs" aria-label="Lists">
        {ORDER_NAMES.map((name) => tab(name, ...ORDERS[name]))}
        {tab(
          "new",
          "New",
          "Those that have come since you last looked",
          night.briefs.filter((one) => arrivals.isNew(one)).length,
        )}
        {tab(
          "changed",
          "Changed",
          "Saved objects that have brightened, faded or been classified since",
          scanner.changed.length,
        )}
      </nav>
      <label class="who">
        Your name{" "}
        <input
          key={person.name}
          defaultValue={person.isUnnamed ? "" : person.name}
          placeholder={person.name}
          maxLength={60}
          onChange={({ currentTarget }) => rename(currentTarget)}
          // Firefox may send no change for a box that Enter leaves.
          onKeyDown={({ key, isComposing, currentTarget }) =>
            key === "Enter" && !isComposing && rename(currentTarget)
          }
        />
      </label>
    </div>
  );
}
