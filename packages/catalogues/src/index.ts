export { Catalogue, type CatalogueOptions, openCatalogues, usedOf } from "./catalogue.ts";
export { type CatalogueName, cataloguesNamedIn } from "./catalogue-names.ts";
export { cellAt, columnsOf, hasPositions, keyOf, yearIn } from "./columns.ts";
export { crossMatch, type Labelling, type LabelSummary } from "./cross-match.ts";
export { daysFrom, isClass, isInTime, type Sighting, verdictOf } from "./evidence.ts";
export { otherFrameIn } from "./frames.ts";
export { readIdList } from "./id-list.ts";
export {
  CANDID_HEADINGS,
  LABEL_HEADINGS,
  matchLabels,
  OBJECT_HEADINGS,
  OID_HEADINGS,
  readLabels,
} from "./labels.ts";
export { cellsIn, type Layout, layoutOf } from "./layout.ts";
export { type LookUp, openLookUp } from "./look-up.ts";
export { isPlaced, mayBeHours, type Placed } from "./scan.ts";
export { SkyIndex, separation, shifted } from "./sky.ts";
export { readTableName } from "./table-name.ts";
export { rowFault, TablePositions } from "./table-positions.ts";
export { anyTypes } from "./types/index.ts";
export { explainLabels, requireLabels } from "./words.ts";
