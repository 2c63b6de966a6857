import { saveAs } from "@aab/ui/client";
import { load } from "./load.ts";

/** From disk, a browser shows a linked file instead of saving it. It does save one that the page holds. */
export function saveFromDisk(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".table a[download], figure a[download]")) {
    const path = link.getAttribute("href") ?? "";
    const at = path.lastIndexOf("/");
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      const text = (await load<Record<string, string>>(`${path.slice(0, at)}/files`).catch(() => null))?.[
        path
      ];
      if (text === undefined) return location.assign(path);
      saveAs(path.slice(at + 1), text);
    });
  }
}
