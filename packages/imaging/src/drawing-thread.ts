import { type Drawing, drawMontage } from "./montage.ts";

export default (drawing: Drawing | null) => drawing && drawMontage(drawing);
