export type { Asked } from "./ask-model.ts";
export { COMMITTED_FILE, SET_ASIDE_FOLDER } from "./folder/format.ts";
export { nightOf } from "./folder/night.ts";
export { eachSurvivor, isTriageFolder, readFolder, type TriageFolder } from "./folder/read-folder.ts";
export { type Askable, Funnel, type FunnelOptions, isDone } from "./funnel.ts";
export { spendingIn } from "./list/opinions.ts";
export { type Purchases, purchasesIn } from "./list/purchases.ts";
export { checkSchemas, packetFilesAt } from "./sources.ts";
