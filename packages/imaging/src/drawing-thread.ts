import { threadData } from "@aab/threads";
import { type Drawing, drawMontage } from "./montage.ts";

export default (drawing: Drawing | null) => drawing && drawMontage(threadData<Uint8Array>(), drawing);
