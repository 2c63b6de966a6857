export { hrefOf, inAddress, keepInAddress } from "./address.ts";
export { embedded, saveAs } from "./files.ts";
export { Store, timeAfter } from "./store.ts";
