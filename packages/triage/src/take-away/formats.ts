import type { FormatName } from "./format-names.ts";
import { followUpRequests } from "./requests.ts";
import { keckStarlist, palomarStarlist } from "./starlists.ts";
import { targetsCsv, tomCsv } from "./tables.ts";
import type { Selection } from "./taken.ts";

export interface Format {
  title: string;
  fileName: string;
  write(selection: Selection): string;
  /** How a file of ours begins, if it may be replaced. A draft may not, since it is finished by hand. */
  opening?: RegExp;
}

export const FORMATS: Record<FormatName, Format> = {
  csv: {
    title: "CSV",
    fileName: "targets.csv",
    write: targetsCsv,
    opening: /^rank,oid,candid,ra,dec,sexagesimal,/,
  },
  tom: {
    title: "TOM Toolkit",
    fileName: "targets-tom.csv",
    write: tomCsv,
    opening: /^name,type,ra,dec,epoch,mjd,band,/,
  },
  keck: {
    title: "Keck starlist",
    fileName: "starlist-keck.txt",
    write: keckStarlist,
    opening: /^# (SIMULATED\. |\S+, .* at MJD )/,
  },
  palomar: {
    title: "Palomar starlist",
    fileName: "starlist-palomar.txt",
    write: palomarStarlist,
    opening: /^.* 2000\.0 {2}! .* at MJD /,
  },
  requests: { title: "Follow-up requests", fileName: "requests.txt", write: followUpRequests },
};
