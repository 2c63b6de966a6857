import { dateOfMjd, FORMATS, selectTargets } from "@aab/follow-up/formats";
import { choicesCsv, parseChoices } from "@aab/triage/choices";
import { saveAs } from "@aab/ui/client";
import { useState } from "preact/hooks";
import type { Scanner } from "./scanner.ts";

const MOST_MIB = 64;

/** Unlike `file.text()`, a FileReader heeds a byte-order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_MIB * 2 ** 20)
      throw new Error(`${file.name} is over the limit of ${MOST_MIB} MiB for a choices file.`);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export function TakeAway({ scanner }: { scanner: Scanner }) {
  const { list, store } = scanner;
  const [withEarlier, setWithEarlier] = useState(false);
  const [loaded, setLoaded] = useState("");
  const selected = (isWithEarlier: boolean) => selectTargets(list, store.all, { newOnly: !isWithEarlier });
  const [all, tonight] = [selected(true), selected(false)];
  const { targets, unplaced } = withEarlier ? all : tonight;
  const earlier = all.targets.length + all.unplaced.length - tonight.targets.length - tonight.unplaced.length;
  const offList = targets.filter(({ listed }) => !listed).map(({ oid }) => oid);

  function download(fileName: string, write: () => string) {
    store.refresh();
    const day = list.span ? `-${dateOfMjd(list.span.toMjd).slice(0, 10)}` : "";
    saveAs((list.simulated ? "simulated-" : "") + fileName.replace(".", `${day}.`), write());
  }

  async function load({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    try {
      const files = await Promise.all(
        [...(input.files ?? [])].map(async (file) => parseChoices(file.name, await textOf(file))),
      );
      const count = scanner.load(files.flat());
      setLoaded(
        `Loaded choices on ${count} ${count === 1 ? "object" : "objects"}. The later choice on each stands.`,
      );
    } catch (error) {
      setLoaded(error instanceof Error ? error.message : String(error));
    }
    input.value = "";
  }

  return (
    <div class="take-away">
      <section class="panel">
        <h2>Saved targets: {targets.length}</h2>
        <p class="buttons">
          {Object.values(FORMATS).map(({ title, fileName, write }) => (
            <button
              type="button"
              key={title}
              disabled={targets.length === 0}
              onClick={() => download(fileName, () => write(selected(withEarlier)))}
            >
              {title}
            </button>
          ))}
        </p>
        {earlier > 0 && (
          <label>
            <input type="checkbox" checked={withEarlier} onChange={() => setWithEarlier(!withEarlier)} />{" "}
            Include {earlier} saved on earlier nights
          </label>
        )}
        {offList.length > 0 && <p class="note">Included, though not on this list: {offList.join(", ")}.</p>}
        {unplaced.length > 0 && (
          <p class="notice">Left out, since their choices have no position: {unplaced.join(", ")}.</p>
        )}
      </section>
      <section class="panel">
        <h2>Your choices</h2>
        <p class="buttons">
          <button
            type="button"
            disabled={store.all.length === 0}
            onClick={() => download("choices.csv", () => choicesCsv(store.all))}
          >
            Download choices
          </button>
          <label class="button">
            Load choices <input type="file" multiple accept=".csv,.tsv,.txt" onChange={load} />
          </label>
        </p>
        <p role="status">{loaded}</p>
        <p class="note">
          They are kept only in this browser until you download them. Give the file to <code>--scanned</code>{" "}
          to hide what you have decided, or to <code>--labels</code> to train on it.
        </p>
      </section>
    </div>
  );
}
