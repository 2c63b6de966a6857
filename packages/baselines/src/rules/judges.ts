import type { Metadata, SurveyName } from "@aab/core";
import type { Stamp, Triplet } from "@aab/imaging";
import type { Judgement } from "./decide.ts";
import { judgeRubin } from "./rubin/rules.ts";
import { judgeZtf } from "./ztf/rules.ts";

export const JUDGES: Record<SurveyName, (fields: Metadata, panels: Triplet<Stamp> | null) => Judgement> = {
  ztf: judgeZtf,
  rubin: judgeRubin,
};
