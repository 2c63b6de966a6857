"""Fits each target's trend again with NumPy, from the packets themselves. Usage: FOLDER SOURCE..."""

import json
import sys
from collections import defaultdict
from pathlib import Path

import fastavro
import numpy as np
import pyarrow.parquet as pq

BANDS = {1: "g", 2: "r", 3: "i"}
NIGHT_ERROR = 0.02


def packets(source):
    for path in sorted(Path(source).iterdir()):
        if path.suffix == ".parquet":
            yield from pq.read_table(path, columns=["objectId", "candidate", "prv_candidates"]).to_pylist()
        elif path.suffix == ".avro":
            with path.open("rb") as file:
                yield from fastavro.reader(file)


def points_of(packet):
    """Detections, and then the forced measurements that are as sure."""
    for epoch in [packet["candidate"], *(packet["prv_candidates"] or [])]:
        if epoch["magpsf"] and epoch["isdiffpos"] in ("t", "1"):
            yield 0, epoch["jd"], epoch["fid"], epoch["sigmapsf"], epoch["magpsf"]
    for epoch in packet.get("fp_hists") or []:
        flux, error = epoch["forcediffimflux"], epoch["forcediffimfluxunc"]
        if epoch["procstatus"] == "0" and flux and 0 < 5 * error <= flux:
            yield 1, epoch["jd"], epoch["fid"], 1.0857 * error / flux, epoch["magzpsci"] - 2.5 * np.log10(flux)


points = defaultdict(list)
for source in sys.argv[2:]:
    for packet in packets(source):
        points[packet["objectId"]].extend(points_of(packet))

gaps, ratios = [], []
for target in json.loads(Path(sys.argv[1], "shortlist.json").read_text())["shortlist"]:
    trend = target["trend"]
    if not trend:
        continue
    exposures = {}
    for _, jd, fid, error, magnitude in sorted(point for oid in target["ids"] for point in points[oid]):
        mjd = jd - 2400000.5
        if BANDS[fid] == trend["band"] and trend["fromMjd"] - 0.4 < mjd < min(trend["toMjd"] + 0.4, target["mjd"] + 1e-4):
            exposures.setdefault(round(mjd, 4), (magnitude, np.hypot(error, NIGHT_ERROR)))
    # Every exposure counts here, with no nightly means and no outlier left out.
    times, (magnitudes, errors) = np.array(list(exposures)), np.array(list(exposures.values())).T
    (slope, _), covariance = np.polyfit(times - times.mean(), magnitudes, 1, w=1 / errors, cov="unscaled")
    gaps.append(abs(target["rise"] + slope) / target["riseError"])
    ratios.append(target["riseError"] / covariance[0, 0] ** 0.5)

gaps = np.array(gaps)
print(
    f"{len(gaps)} trends: {np.sum(gaps < 0.1)} within 0.1 sigma of NumPy's, {np.sum(gaps < 1)} within 1, "
    f"the worst {gaps.max():.1f}; errors {min(ratios):.2f} to {max(ratios):.1f} times its own, "
    f"median {np.median(ratios):.2f}"
)
if len(gaps) < 50 or np.mean(gaps < 0.5) < 0.95 or min(ratios) < 0.95 or np.median(ratios) > 1.1:
    sys.exit("The trends do not agree with NumPy.")
