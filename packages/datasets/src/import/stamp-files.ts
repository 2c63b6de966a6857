import { basename } from "node:path";
import { recordOf } from "@aab/core";
import { mapTriplet, PANEL_NAMES, panelsMarkedIn } from "@aab/imaging";
import { fieldNames, ZTF } from "@aab/surveys";
import type { SourceAlert } from "../folder/prepare.ts";
import { FITS_ENDING, readWithinLimit } from "./image-folder.ts";

/** An alert from nothing but a FITS file of its three stamps. The file's name is its ID, and it has no fields. */
export function alertInFitsFile(path: string): SourceAlert {
  const file = readWithinLimit(path);
  const marked = panelsMarkedIn(file);
  if (!PANEL_NAMES.every((name) => marked.includes(name)))
    throw new Error(
      "it does not hold three stamps marked by STAMP_TYPE; for separate files, write a manifest",
    );
  const name = basename(path).replace(FITS_ENDING, "");
  const [, oid = name, candid = null] = /(ZTF\d\d[a-z]{7})(?:\D(\d{15,19}))?/.exec(name) ?? [];
  return {
    oid,
    candid,
    label: null,
    metadata: recordOf(fieldNames(ZTF), () => null),
    stamps: { ...mapTriplet(() => file), xpos: null, ypos: null },
  };
}
