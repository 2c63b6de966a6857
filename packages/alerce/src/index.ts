export {
  AlerceClient,
  type AlerceObject,
  type AlerceOptions,
  type ListedObject,
  type PlacedObject,
} from "./client.ts";
export { lightCurveApi } from "./light-curves.ts";
export { mostProbable, pagedLikeThePaper } from "./listing.ts";
