import type { FormatName } from "./format-names.ts";
import { followUpRequests } from "./requests.ts";
import { KECK, keckStarlist, PALOMAR, palomarStarlist, starlistNotices } from "./starlists.ts";
import { targetsCsv, tomCsv } from "./tables.ts";
import type { Selection } from "./taken.ts";

interface Format {
  title: string;
  fileName: string;
  write(selection: Selection): string;
  notices?(selection: Selection): string[];
}

export const FORMATS: Record<FormatName, Format> = {
  csv: { title: "CSV", fileName: "targets.csv", write: targetsCsv },
  tom: { title: "TOM Toolkit", fileName: "targets-tom.csv", write: tomCsv },
  keck: {
    title: "Keck starlist",
    fileName: "starlist-keck.txt",
    write: keckStarlist,
    notices: (selection) => starlistNotices(selection, KECK),
  },
  palomar: {
    title: "Palomar starlist",
    fileName: "starlist-palomar.txt",
    write: palomarStarlist,
    notices: (selection) => starlistNotices(selection, PALOMAR),
  },
  requests: { title: "Follow-up requests", fileName: "requests.txt", write: followUpRequests },
};
