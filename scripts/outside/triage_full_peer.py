"""triage_full_peer.py MODEL [FOLDER OUT]: cuts, measures, classifies, stores and ranks, on every core. It makes no page.

With MODEL alone, it trains that classifier on random numbers. So its list means nothing, and only its time does.
"""

import collections
import io
import json
import multiprocessing
import os
import pickle
import resource
import sys
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = "1"

import fastavro
import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from triage_cuts import decision_on, stamps_of

FIELDS = {
    "candidate": ["magpsf", "sigmapsf", "fwhm", "classtar", "sgscore1", "distpsnr1", "chinr", "sharpnr", "ndethist", "drb"],
    "diaSource": ["psfFlux", "psfFluxErr", "scienceFlux", "templateFlux", "extendedness", "psfChi2", "trailLength", "ixx", "iyy", "snr"],
}
FEATURES = 10 + 3 + 3 * 6
FILES_IN_A_JOB = 200
KEPT_FROM = 0.2


def stamp_features(stamp):
    pixels = np.nan_to_num(stamp.astype(np.float32))
    low, sky, high = np.percentile(pixels, [16, 50, 84])
    y, x = (size // 2 for size in pixels.shape)
    core = (pixels[max(y - 3, 0) : y + 4, max(x - 3, 0) : x + 4] - sky) / max((high - low) / 2, 1e-6)
    return [sky, high - low, core.sum(), core.max(), core.min(), np.abs(core - core[::-1, ::-1]).sum()]


def curve_features(packet):
    history, time, value = ("prvDiaSources", "midpointMjdTai", "psfFlux") if "diaSource" in packet else ("prv_candidates", "jd", "magpsf")
    points = np.array([(point[time], point[value]) for point in packet.get(history) or [] if point[value] is not None]).reshape(-1, 2)
    span = np.ptp(points[:, 0]) if len(points) else 0
    days = points[:, 0] - points[:, 0].mean() if span > 0 else None
    return [len(points), span, np.nan if days is None else days @ points[:, 1] / (days @ days)]


def features_of(packet):
    key = "diaSource" if "diaSource" in packet else "candidate"
    fields = [packet[key].get(name) for name in FIELDS[key]]
    return fields + curve_features(packet) + [feature for stamp in stamps_of(packet) for feature in stamp_features(stamp)]


def screen(paths):
    decisions, survivors, rows = [], [], []
    for path in paths:
        file = path.read_bytes()
        for packet in fastavro.reader(io.BytesIO(file)):
            decisions.append(decision_on(packet))
            if decisions[-1]["stage"] == "scored":
                survivors.append((decisions[-1], file))
                rows.append(features_of(packet))
    probabilities = model.predict_proba(np.array(rows, dtype=float)) if rows else []
    with open(Path(sys.argv[3], f"candidates-{os.getpid()}.bin"), "ab") as store:
        for (decision, file), row in zip(survivors, probabilities, strict=True):
            decision["probabilities"] = row.tolist()
            if row[0] >= KEPT_FROM:
                decision["kept"] = [os.getpid(), store.tell(), store.write(file)]
    return decisions


if len(sys.argv) == 2:
    random = np.random.default_rng(1)
    model = HistGradientBoostingClassifier(max_iter=150, max_depth=4, early_stopping=False)
    Path(sys.argv[1]).write_bytes(pickle.dumps(model.fit(random.normal(size=(2000, FEATURES)), random.integers(5, size=2000))))
    sys.exit()

model = pickle.loads(Path(sys.argv[1]).read_bytes())
files = sorted(Path(sys.argv[2]).iterdir())
counts, kept = collections.Counter(), []
with multiprocessing.get_context("fork").Pool() as pool, open(Path(sys.argv[3], "decisions.jsonl"), "w") as lines:
    for decisions in pool.imap(screen, (files[at : at + FILES_IN_A_JOB] for at in range(0, len(files), FILES_IN_A_JOB))):
        for decision in decisions:
            counts[decision["stage"]] += 1
            print(json.dumps(decision), file=lines)
        kept += [decision for decision in decisions if "kept" in decision]
    pool.close()
    pool.join()
Path(sys.argv[3], "shortlist.json").write_text(json.dumps(sorted(kept, key=lambda decision: -decision["probabilities"][0])[:50]))

usages = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
print(json.dumps({"cpuSeconds": sum(usage.ru_utime + usage.ru_stime for usage in usages), **counts}))
