import { render } from "preact";
import type { BrowserIndex } from "../src/browser-data.ts";
import { Browser } from "./browser.tsx";
import { saveFromDisk } from "./downloads.ts";
import { load } from "./load.ts";
import { makeSortable } from "./sortable.ts";

for (const table of document.querySelectorAll<HTMLTableElement>(".table table")) makeSortable(table);
if (location.protocol === "file:") saveFromDisk();

const root = document.getElementById("browser");
const folder = root?.dataset.folder;
if (root && folder) {
  load<BrowserIndex>(`${folder}/index`).then(
    (index) => render(<Browser folder={folder} index={index} />, root),
    (error) => root.append(String(error)),
  );
}
