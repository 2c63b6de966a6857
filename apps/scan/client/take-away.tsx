import { messageOf } from "@aab/core";
import { FORMAT_NAMES, type FormatName } from "@aab/follow-up/format-names";
import {
  FORMATS,
  isFromEarlierNight,
  nightOf,
  noticesOnTargets,
  selectTargets,
} from "@aab/follow-up/formats";
import { choicesCsv, disagreementNotice, outcomesOf, parseChoices } from "@aab/triage/choices";
import type { Target } from "@aab/triage/shortlist";
import { saveAs } from "@aab/ui/client";
import { useMemo, useState } from "preact/hooks";
import { OffList } from "./off-list.tsx";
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

function download({ night: { about } }: Scanner, fileName: string, text: string): void {
  const night = nightOf(about);
  saveAs((about.simulated ? "simulated-" : "") + fileName.replace(".", night ? `-${night}.` : "."), text);
}

function Targets({ scanner }: { scanner: Scanner }) {
  const { night, keeper } = scanner;
  const { about, briefs } = night;
  const [newOnly, setNewOnly] = useState(false);
  const [said, setSaid] = useState<string[]>([]);
  const onPage = useMemo(() => new Set(briefs.flatMap(({ ids }) => ids)), [briefs]);
  const all = useMemo(
    () =>
      outcomesOf(
        keeper.kept.all,
        briefs.filter(({ ids }) => ids.length > 1),
      ).filter(({ decision }) => decision === "saved"),
    [keeper.kept, briefs],
  );
  const tonight = all.filter((outcome) => !isFromEarlierNight(outcome, about));
  const saved = newOnly ? tonight : all;
  const offList = saved.filter(({ oid }) => !onPage.has(oid));

  async function take(name: FormatName) {
    const { fileName, write } = FORMATS[name];
    keeper.refresh();
    const rankOf = ({ ranks }: Pick<Target, "ranks">) => ranks[about.order] ?? Number.MAX_VALUE;
    const held = briefs.filter((brief) => scanner.chooser.outcomeOn(brief)?.decision === "saved");
    const shortlist = (await night.detailsOf(held)).map((detail) => ({ ...detail, montage: "" }));
    const list = {
      ...about,
      shortlist: shortlist.sort((a, b) => rankOf(a) - rankOf(b)),
      disputed: [],
      watched: [],
    };
    const selection = selectTargets(list, keeper.kept.all, { newOnly });
    download(scanner, fileName, write(selection));
    return noticesOnTargets(selection, name);
  }

  return (
    <section class="panel">
      <h2>Saved targets: {saved.length}</h2>
      <p class="buttons">
        {FORMAT_NAMES.map((name) => (
          <button
            type="button"
            key={name}
            disabled={saved.length === 0}
            onClick={() => take(name).then(setSaid, (error) => setSaid([messageOf(error)]))}
          >
            {FORMATS[name].title}
          </button>
        ))}
      </p>
      {tonight.length < all.length && (
        <label>
          <input type="checkbox" checked={newOnly} onChange={() => setNewOnly(!newOnly)} /> Leave out{" "}
          {all.length - tonight.length} saved on earlier nights
        </label>
      )}
      {[disagreementNotice(saved), ...said].map(
        (text) =>
          text && (
            <p class="notice" key={text}>
              {text}
            </p>
          ),
      )}
      {offList.length > 0 && <p class="note">Saved, and with no card on this page:</p>}
      <OffList scanner={scanner} saved={offList} />
    </section>
  );
}

function ChoicesPanel({ scanner }: { scanner: Scanner }) {
  const { keeper, chooser } = scanner;
  const [loaded, setLoaded] = useState("");

  async function load({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    try {
      const files = await Promise.all(
        [...(input.files ?? [])].map(async (file) => parseChoices(file.name, await textOf(file))),
      );
      const count = chooser.load(files.flat(), () => setLoaded(""));
      setLoaded(
        count > 0
          ? `Merged ${count} new or changed ${count === 1 ? "choice" : "choices"}, beside everybody else's. Undo takes the loading back.`
          : "Nothing in that is newer than what is here.",
      );
    } catch (error) {
      setLoaded(messageOf(error));
    }
    input.value = "";
    scanner.show();
  }

  return (
    <section class="panel">
      <h2>Choices</h2>
      <p class="buttons">
        <button
          type="button"
          onClick={() => download(scanner, "choices.csv", choicesCsv(chooser.download()))}
        >
          Download choices
        </button>
        <label class="button">
          Load choices <input type="file" multiple accept=".csv,.tsv,.txt" onChange={load} />
        </label>
      </p>
      <p role="status">{loaded}</p>
      <p class="note">
        {keeper.isServed
          ? "Each goes straight into the file that aab scan named."
          : "They are kept only in this browser until you download them."}{" "}
        Give the file to <code>--scanned</code> to hide what has been decided, or to <code>--labels</code> to
        train on it.
      </p>
    </section>
  );
}

export const TakeAway = ({ scanner }: { scanner: Scanner }) => (
  <div class="take-away">
    <Targets scanner={scanner} />
    <ChoicesPanel scanner={scanner} />
  </div>
);
