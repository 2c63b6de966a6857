import { browserBundle } from "../../scripts/browser-bundle.ts";

export default browserBundle("scan");
