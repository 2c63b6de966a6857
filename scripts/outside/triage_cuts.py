"""aab's default cuts, and the reading of a survivor's stamps, as an astronomer's script would have them."""

import gzip
import io

from astropy.io import fits


NO_SOURCE = [
    "glint_trail",
    "psfFlux_flag_noGoodPixels",
    *(
        f"pixelFlags_{flag}"
        for flag in ("crCenter", "streakCenter", "injectedCenter", "injected_templateCenter", "saturatedCenter", "nodataCenter", "offimage")
    ),
]


def rubin_cut_of(source):
    if source["psfFlux"] < 0:
        return "negative"
    reliability = source.get("reliability")
    if (reliability is not None and reliability < 0.5) or any(source.get(flag) for flag in NO_SOURCE):
        return "real-bogus"
    return "asteroid" if (source.get("ssObjectId") or 0) > 0 else None


def ztf_cut_of(candidate):
    def size(name):
        value = candidate.get(name)
        return value if value is not None and value >= 0 else float("nan")

    if candidate["isdiffpos"] in ("f", "0"):
        return "negative"
    if size("drb") < 0.5 or (not size("drb") >= 0 and size("rb") < 0.3):
        return "real-bogus"
    if size("ssdistnr") < 5 and not size("ssmagnr") > candidate["magpsf"] + 2:
        return "asteroid"
    if size("sgscore1") > 0.76 and size("distpsnr1") < 1.5:
        return "star"
    if size("neargaia") < 0.35 and size("maggaia") < 17 and candidate["jd"] - size("jdstarthist") > 30:
        return "old-gaia-source"
    return None


def stamps_of(packet):
    cutouts = [packet[f"cutout{name}"] for name in ("Science", "Template", "Difference")]
    files = cutouts if "diaSource" in packet else [gzip.decompress(cutout["stampData"]) for cutout in cutouts]
    return [fits.open(io.BytesIO(file), ignore_missing_simple=True)[0].data for file in files]


def decision_on(packet):
    cut = rubin_cut_of(packet["diaSource"]) if "diaSource" in packet else ztf_cut_of(packet["candidate"])
    return {"candid": str(packet.get("diaSourceId") or packet["candid"]), "stage": "cut" if cut else "scored", "reason": cut}


def decide(packet):
    decision = decision_on(packet)
    if decision["stage"] == "scored":
        for stamp in stamps_of(packet):
            stamp.sum()
    return decision
