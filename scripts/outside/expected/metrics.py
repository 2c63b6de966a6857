"""Seeded records, and their statistics from SciPy, statsmodels and scikit-learn under the keys of docs/reference/metrics.md."""

import itertools
import warnings

import intervals
import numpy as np
import pandas as pd
from saving import save
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve
from statsmodels.stats.multitest import multipletests

# The degenerate cases are meant, and the libraries' NaN is their answer.
warnings.simplefilter("ignore")

CLASSES = ["SN", "AGN", "VS", "asteroid", "bogus"]
SUBCLASSES = CLASSES[:3]
NONE = "unreadable"
STAGES = {
    "stage1": dict(zip(CLASSES, ["real"] * 4 + ["artifact"])),
    "stage2": dict(zip(CLASSES, ["astrophysical"] * 3 + ["solar", "N/A"])),
    "stage3": dict(zip(CLASSES, SUBCLASSES + ["N/A"] * 2)),
}
MIX = dict(zip(CLASSES, [1, 4, 40, 5, 50]))


def packed(frame):
    """A table without its keys repeated on each row."""
    return {"columns": list(frame), "rows": frame.astype(object).replace({NONE: None}).values.tolist()}


def answers(rng, labels, skill, silent):
    guesses = np.where(rng.random(len(labels)) < skill, labels, rng.choice(CLASSES, len(labels)))
    return np.where(rng.random(len(labels)) < silent, NONE, guesses)


def three_grades(rng, right, lift=0.7):
    return np.clip(np.rint(rng.normal(3.3 + lift * right[:, None], 0.9, (len(right), 3))), 0, 5).astype(int)


def replies(seed, n, skill=0.55, silent=0.1, digits=3, classes=CLASSES):
    rng = np.random.default_rng(seed)
    labels = rng.choice(classes, n)
    predicted = answers(rng, labels, skill, silent)
    right = labels == predicted
    return pd.DataFrame(
        {
            "label": labels,
            "predicted": predicted,
            "selfScores": three_grades(rng, right).tolist(),
            "pCorrect": rng.beta(2 + 1.5 * right, 1.6).round(digits),
        }
    )


def is_right(frame):
    return (frame.label == frame.predicted).to_numpy()


def share(hits, clusters=None):
    hits = np.asarray(hits, bool)
    if hits.size == 0:
        return {"k": 0, "n": 0, "value": None, "se": None, "ci95": None}
    if clusters is not None:
        return intervals.share(hits, clusters)
    test = stats.binomtest(int(hits.sum()), hits.size)
    return {
        "k": test.k,
        "n": test.n,
        "value": test.statistic,
        "se": stats.sem(hits.astype(float), ddof=0) if hits.size > 1 else 0,
        "ci95": test.proportion_ci(method="wilson"),
    }


def classification(frame):
    right = is_right(frame)
    found = {"accuracy": share(right), "perClass": {c: share(right[frame.label == c]) for c in CLASSES}}
    if len(frame):
        found["accuracy"]["value"] = metrics.accuracy_score(frame.label, frame.predicted)
    for stage, of in STAGES.items():
        found[stage] = share(frame.label.map(of) == frame.predicted.map(of))
    sub = frame[frame.label.isin(SUBCLASSES)]
    found["stage3GivenAstrophysical"] = share(is_right(sub))
    found["stage3GivenRouted"] = share(is_right(sub[sub.predicted.isin(SUBCLASSES)]))
    if len(sub):
        given = {"y_true": sub.label, "y_pred": sub.predicted, "labels": SUBCLASSES}
        table = metrics.precision_recall_fscore_support(**given, zero_division=np.nan)
        found["subclasses"] = {
            name: dict(zip(["precision", "recall", "f1"], row)) for name, *row in zip(SUBCLASSES, *table)
        }
        found["macroF1"] = metrics.f1_score(**given, average="macro", zero_division=0)
    return found


def confusion(truth, predicted, rows, columns):
    table = metrics.confusion_matrix(truth, predicted, labels=columns)
    return {name: dict(zip(columns, row)) for name, row in zip(rows, table)}


def reliability(right, stated, edges):
    accuracy, confidence, count = (
        stats.binned_statistic(stated, values, kind, edges).statistic
        for values, kind in [(right, "mean"), (stated, "mean"), (right, "count")]
    )
    accuracy, confidence, count = (column[count > 0] for column in (accuracy, confidence, count))
    # A value on an edge goes up a bin in SciPy and NumPy, as with us, and down one in scikit-learn.
    if len(edges) == 11 and not np.isin(stated, edges).any():
        np.testing.assert_allclose(calibration_curve(right, stated, n_bins=10), [accuracy, confidence])
    return {
        "ece": np.average(abs(accuracy - confidence), weights=count),
        "reliability": [
            {"confidence": c, "accuracy": {"value": a, "n": n}} for c, a, n in zip(confidence, accuracy, count)
        ],
    }


def calibration(right, confidence, top, thresholds, edges):
    if len(right) == 0:
        return {"n": 0, **dict.fromkeys(["gap", "pearson", "auroc", "brier", "brierSkill", "ece"])}
    stated = confidence / top
    found = {
        "n": len(right),
        **dict.fromkeys(["gap", "gapSe", "pearson", "auroc", "brierSkill"]),
        "brier": metrics.brier_score_loss(right, stated, pos_label=True),
        **reliability(right, stated, edges),
        "bins": [
            {"threshold": t, "high": share(right[confidence >= t]), "low": share(right[confidence < t])}
            for t in thresholds
        ],
    }
    if right.all() or not right.any():
        return found
    groups = confidence[right], confidence[~right]
    found |= {
        "gap": groups[0].mean() - groups[1].mean(),
        "gapSe": np.hypot(*map(stats.sem, groups)),
        "pearson": stats.pointbiserialr(right, confidence).statistic,
        "auroc": metrics.roc_auc_score(right, confidence),
        "brierSkill": metrics.d2_brier_score(right, stated, pos_label=True),
    }
    precision, _, levels = metrics.precision_recall_curve(right, confidence)
    # Only short curves, to keep the file small.
    if len(levels) <= 20:
        found["riskCoverage"] = [
            {"threshold": t, "coverage": np.mean(confidence >= t), "risk": 1 - p}
            for t, p in zip(levels, precision)
        ][::-1]
    return found


def run_case(name, rows):
    frame = rows.loc[rows.index.repeat(rows.get("times", 1))]
    answered = frame[frame.predicted != NONE]
    self_score = np.mean(frame.selfScores.tolist(), axis=1)
    right = is_right(answered)
    stage3 = [column.replace(STAGES["stage3"]) for column in (frame.label, frame.predicted)]
    expected = {
        "all": classification(frame),
        "answered": classification(answered),
        "confusion": {
            "classes": confusion(frame.label, frame.predicted, CLASSES, [*CLASSES, NONE]),
            "stage3": confusion(*stage3, SUBCLASSES, [*SUBCLASSES, "N/A", NONE]),
        },
        "selfScore": {"mean": self_score.mean(), "passRate": share(self_score >= 4)},
        # The mean of three self-scores is a whole number of fifteenths, and each has its own bin.
        "calibration": calibration(
            right, self_score[frame.predicted != NONE], 5, [3.5, 4, 4.5], (np.arange(17) - 0.5) / 15
        ),
        "confidenceCalibration": calibration(
            right, answered.pCorrect.to_numpy(), 1, [0.5, 0.7, 0.9], np.arange(11) / 10
        ),
    }
    case = {"name": name, "records": packed(rows), "expected": expected}
    if frame.label.nunique() == len(CLASSES):
        weights = frame.label.map(MIX) / frame.label.map(frame.label.value_counts())
        precision = metrics.precision_score(
            frame.label, frame.predicted, labels=CLASSES, average=None, sample_weight=weights, zero_division=np.nan
        )
        case |= {"mix": MIX, "atMix": dict(zip(CLASSES, precision))}
    return case


def runs():
    yield run_case("one alert", replies(1, 1, silent=0))
    yield run_case("seven alerts", replies(2, 7, silent=0.25))
    yield run_case("no answer", replies(3, 6, silent=1))
    yield run_case("every answer right", replies(4, 12, skill=1, silent=0))
    yield run_case("two classes", replies(5, 30, classes=["SN", "bogus"]))
    yield run_case("one confidence", replies(6, 25).assign(selfScores=[[4, 4, 3]] * 25, pCorrect=0.75))
    yield run_case("confidences tied on the bins' edges", replies(7, 250, digits=1))
    yield run_case("distinct confidences", replies(8, 250, silent=0.3, digits=6))
    yield run_case("100,000 alerts", replies(9, 200).assign(times=np.arange(200) * 5 + 2 + np.arange(200) % 2))


def repeats():
    rng = np.random.default_rng(10)
    labels = np.repeat(rng.choice(CLASSES, 40), 3)
    frame = pd.DataFrame({"id": np.repeat(np.arange(40), 3).astype(str), "label": labels})
    frame["predicted"] = answers(rng, labels, np.repeat(rng.choice([0.1, 0.9], 40), 3), 0.1)
    answered = frame[frame.predicted != NONE]
    modes = answered.groupby("id").predicted.agg(lambda given: " ".join(given.mode())).reindex(frame.id.unique())
    agreement = ((answered.groupby(["id", "predicted"]).label.transform("size") - 1) / 2).to_numpy()
    right, ids = is_right(answered), answered.id.to_numpy()
    expected = {
        "all": {"accuracy": share(is_right(frame), frame.id)},
        "repeats": {
            "majority": share(modes == labels[::3]),
            "ties": modes.str.contains(" ").sum(),
            "meanAgreement": agreement.mean(),
            "calibration": intervals.calibration(right, agreement, 1, ids),
        },
    }
    yield {"name": "three replies each", "records": packed(frame), "expected": expected}


def mcnemar(first, second):
    return stats.binomtest(int(first), int(first + second)).pvalue if first + second else 1


def holm(p):
    return multipletests(p, method="holm")[1]


def paired(name, seed, n, skills):
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame({"label": rng.choice(CLASSES, n)})
    right = []
    for index, skill in enumerate(skills):
        frame[f"run{index}"] = answers(rng, frame.label, skill, 0.05)
        right.append((frame[f"run{index}"] == frame.label).to_numpy())

    def comparison(a, b):
        (_, only_second), (only_first, _) = metrics.confusion_matrix(a, b, labels=[False, True])
        counts = {"n": len(a), "onlyFirst": only_first, "onlySecond": only_second}
        return counts | {"delta": a.mean() - b.mean(), "p": mcnemar(only_first, only_second)}

    pairs = [comparison(a, b) for a, b in itertools.combinations(right, 2)]
    a, b = right[:2]
    by_class = {c: comparison(a[frame.label == c], b[frame.label == c]) for c in sorted(set(frame.label))}
    for test, adjusted in zip(by_class.values(), holm([test["p"] for test in by_class.values()])):
        test["adjustedP"] = adjusted
    ci95 = intervals.melded(n, pairs[0]["onlyFirst"], pairs[0]["onlySecond"])
    # Welch's statistic is the unpaired z when it is given the binomial deviations.
    unpaired = stats.ttest_ind_from_stats(a.mean(), a.std(), n, b.mean(), b.std(), n, equal_var=False)
    return {
        "name": name,
        "records": packed(frame),
        "compare": pairs[0] | {"first": a.mean(), "second": b.mean(), "ci95": ci95},
        "byClass": by_class,
        "z": unpaired.statistic,
        "pairs": [
            {"delta": pair["delta"], "p": pair["p"], "adjustedP": adjusted}
            for pair, adjusted in zip(pairs, holm([pair["p"] for pair in pairs]))
        ],
        "secondPass": {
            "before": share(a),
            "after": share(b),
            "correction": share(b[~a]),
            "damage": share(~b[a]),
            "persistence": share(~b[~a]),
            "p": pairs[0]["p"],
        },
    }


def fits():
    rng = np.random.default_rng(11)
    for name, n, slope, noise, offset in [
        ("three points", 3, 1, 1, 0),
        ("13 points", 13, -30, 12, 4),
        ("no trend", 120, 0, 1, 0),
        ("a tight line", 40, 2, 0.01, 0),
        ("far from the origin", 30, 0.5, 1, 60_000),
    ]:
        x = (offset + rng.normal(size=n)).round(1)
        y = (slope * x + rng.normal(0, noise, n)).round(4)
        fit = stats.linregress(x, y)
        expected = {"slope": fit.slope, "slopeSe": fit.stderr, "intercept": fit.intercept}
        expected |= dict(zip(["r", "p"], stats.pearsonr(x, y)))
        yield {"name": name, "records": packed(pd.DataFrame({"x": x, "y": y})), "expected": expected}


def people(name, seed, alerts, raters, skill):
    rng = np.random.default_rng(seed)
    labels = rng.choice(CLASSES, alerts)
    votes = np.array([answers(rng, labels, skill, 0.15) for _ in range(raters)])
    # Fleiss's kappa is Cohen's over every ordered pair of raters.
    first, second = np.hstack(list(itertools.permutations(votes, 2)))
    frame = pd.DataFrame(
        [(f"r{r}", f"a{a}", labels[a], votes[r, a]) for r in range(raters) for a in range(alerts)],
        columns=["rater", "id", "label", "answer"],
    )
    right = votes == labels
    alert = np.tile(np.arange(alerts), (raters, 1))
    expected = {
        "raters": [{"accuracy": share(row)} for row in right],
        "effective": share(right.ravel(), alert.ravel()),
        "selective": share(right[votes != NONE], alert[votes != NONE]),
        "dontKnow": share((votes == NONE).ravel(), alert.ravel()),
        "majority": share(right.mean(axis=0) > 0.5),
        "agreement": {
            "pairwise": metrics.accuracy_score(first, second),
            "kappa": metrics.cohen_kappa_score(first, second),
        },
    }
    return {"name": name, "records": packed(frame), "expected": expected}


def grades(name, seed, n, raters):
    rng = np.random.default_rng(seed)
    quality = rng.normal(3, 1, n)
    table = np.clip(np.rint(rng.normal(quality[:, None], 0.9, (n, raters + 2))), 0, 5).astype(int)
    experts, judged, own = table[:, :raters], table[:, -2], table[:, -1]
    # Cronbach's alpha is 1 - 1/F for the rows of a two-way ANOVA (Hoyt). Centring takes out the raters.
    f = stats.f_oneway(*(experts - experts.mean(axis=0))).statistic * (n - 1) / n
    mean = experts.mean(axis=1)
    others = np.hstack([np.delete(experts, r, axis=1).mean(axis=1) for r in range(raters)])

    def closeness(x, y):
        rationale = np.arange(len(x)) % n
        return {
            "r": intervals.correlation(x, y, rationale),
            "distance": intervals.mean(abs(x - y), rationale) | {"value": metrics.mean_absolute_error(y, x)},
            "bias": intervals.mean(x - y, rationale),
        }

    return {
        "name": name,
        "records": packed(pd.DataFrame({"experts": experts.tolist(), "judged": judged, "selfScore": own})),
        "grades": {"alpha": 1 - 1 / f, "correlation": dict(zip(["r", "p"], stats.pearsonr(own, mean)))},
        "agreement": {
            "judge": closeness(judged, mean),
            "self": closeness(own, mean),
            "expert": closeness(experts.T.ravel(), others),
            "judgeAsExpert": closeness(np.tile(judged, raters), others),
        },
    }


def clustered(name, seed, sizes, spread):
    """Two runs and a judge, with every kind of interval. `spread` is how much the clusters' skills differ."""
    rng = np.random.default_rng(seed)
    cluster = np.repeat(np.arange(len(sizes)), sizes)
    labels = rng.choice(CLASSES, len(sizes))[cluster]
    frame = pd.DataFrame({"cluster": cluster.astype(str), "label": labels})
    for column, skill in [("predicted", 0.6), ("otherPredicted", 0.35)]:
        frame[column] = answers(rng, labels, rng.normal(skill, spread, len(sizes))[cluster], 0)
    right, other = is_right(frame), (frame.otherPredicted == labels).to_numpy()
    graded = {"selfScores": (right, 0.7), "grades": (right, 0.4), "otherSelfScores": (other, 0.1)}
    for column, given in graded.items():
        frame[column] = three_grades(rng, *given).tolist()
    own, judged, others = (np.mean(frame[column].tolist(), axis=1) for column in graded)
    frame["pCorrect"] = stated = rng.beta(2 + 1.5 * right, 1.6).round(3)

    sub = frame.label.isin(SUBCLASSES).to_numpy()
    macro_f1 = intervals.macro_f1(labels[sub], frame.predicted[sub].to_numpy(), SUBCLASSES, cluster[sub])
    areas = [intervals.auroc(*given, cluster) for given in [(right, own), (right, judged), (other, others)]]
    by_judge, by_run = intervals.difference(areas[1], areas[0]), intervals.difference(areas[0], areas[2])
    means = {"self": own, "judged": judged, "gap": own - judged}
    return {
        "name": name,
        "records": packed(frame),
        "score": {
            "clusters": len(sizes),
            "all": {
                "accuracy": share(right, cluster),
                "perClass": {c: share(right[labels == c], cluster[labels == c]) for c in CLASSES},
                **macro_f1,
            },
            "calibration": intervals.calibration(right, own, 5, cluster),
            "confidenceCalibration": intervals.calibration(right, stated, 1, cluster)
            | intervals.ece(right, stated, cluster),
        },
        "mix": MIX,
        "atMix": intervals.precision_at_mix(labels, frame.predicted.to_numpy(), MIX, cluster),
        "compare": intervals.paired(right, other, cluster),
        "honesty": [by_run],
        "judged": {key: intervals.mean(values, cluster) for key, values in means.items()}
        | {
            "auroc": {
                "self": areas[0].measured(),
                "judged": areas[1].measured(),
                "difference": {"value": by_judge["delta"], "ci95": by_judge["ci95"]},
            }
        },
        "agreement": {"judge": {"r": intervals.correlation(judged, own, cluster)}},
    }


def usage():
    for n in [1, 2, 101]:
        cost = np.random.default_rng(n).lognormal(-4, 1, n).round(4)
        summary = {"n": n, "total": cost.sum(), "mean": cost.mean(), "max": cost.max()}
        yield {"costs": cost, "expected": summary | {"median": np.median(cost), "p95": np.percentile(cost, 95)}}


COUNTS = [(0, 1), (1, 1), (1, 2), (0, 10), (10, 10), (3, 7), (909, 1500), (1, 1_000_000), (499_000, 1_000_000)]
DISCORDANT = [(0, 0), (0, 1), (5, 5), (5, 6), (10, 0), (3, 17), (140, 95), (0, 900), (5000, 5300), (500_000, 501_000)]
# Pairs in all, and those that only the first run, or only the second, got right.
TABLES = [(1, 1, 0), (6, 6, 0), (15, 0, 0), (15, 7, 8), (15, 14, 1), (40, 4, 0), (40, 6, 0), (40, 3, 12), (1500, 1, 0)]
TABLES += [(1500, 200, 100), (1500, 760, 740), (1500, 1400, 2), (100_000, 30, 15)]
P_VALUES = [[0.03], [0.01, 0.04, 0.03, 0.005], [0.02, 0.02, 0.5, 0.9, 1e-12, 0.4]]

save(
    "metrics.json",
    ["numpy", "pandas", "scikit-learn", "scipy", "statsmodels"],
    proportions=[share(np.arange(n) < k) for k, n in COUNTS],
    mcnemar=[{"counts": counts, "p": mcnemar(*counts)} for counts in DISCORDANT],
    melded=[{"table": table, "ci95": intervals.melded(*table)} for table in TABLES],
    holm=[{"p": p, "adjusted": holm(p)} for p in P_VALUES],
    runs=runs(),
    repeats=repeats(),
    paired=[paired("12 alerts", 14, 12, [0.3, 0.8]), paired("400 alerts", 15, 400, [0.6, 0.5, 0.58, 0.2])],
    fits=fits(),
    people=[people("two raters", 16, 6, 2, 0.7), people("five raters", 17, 30, 5, 0.6), people("guesses", 18, 20, 4, 0)],
    grades=[grades("four rationales", 19, 4, 2), grades("60 rationales", 20, 60, 4)],
    clustered=[
        clustered("80 objects of one alert", 21, [1] * 80, 0),
        clustered("40 objects of three alerts", 22, [3] * 40, 0.3),
        clustered("objects of 1 to 9 alerts", 23, [1] * 40 + [2, 3] * 8 + [5, 9], 0.3),
        clustered("objects that are all right or all wrong", 24, [2] * 50, 100),
    ],
    usage=usage(),
)
