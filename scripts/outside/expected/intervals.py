"""Intervals for metrics.py. Where no library has one, it is solved from its definition in docs/reference/metrics.md.

A cluster's part in a figure's error is found by nudging its weight in the library's own routine for that figure.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import integrate, optimize, stats
from sklearn import metrics
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.proportion import proportion_confint
from statsmodels.stats.weightstats import DescrStatsW

Z95 = stats.norm.ppf(0.975)
FEWEST = 5


def totals(values, clusters):
    return pd.Series(np.asarray(values, float)).groupby(np.asarray(clusters)).sum().to_numpy()


def kish(clusters):
    sizes = totals(np.ones(len(clusters)), clusters)
    return sizes.sum() ** 2 / (sizes**2).sum()


def errors_of(figure, clusters, scale=1):
    nudges = (1e-4 * scale * (clusters == cluster) for cluster in np.unique(clusters))
    return np.array([(figure(1 + nudge) - figure(1 - nudge)) / 2e-4 for nudge in nudges])


def robust_mean(values, clusters, corrected):
    options = {"groups": pd.factorize(np.asarray(clusters))[0], "use_correction": corrected}
    return OLS(np.asarray(values, float), np.ones(len(values))).fit(cov_type="cluster", cov_kwds=options, use_t=True)


def wilson(value, variance, cases, z=Z95):
    effective = value * (1 - value) / variance if variance > 1e-20 else cases
    if effective <= cases * (1 + 1e-9):
        return proportion_confint(value * effective, effective, 2 * stats.norm.sf(z), "wilson")

    def end(extreme):
        """Where a share of cases at that extreme would have moved the figure by z of its new errors."""
        room = extreme - value

        def excess(share):
            return (share * room) ** 2 - z**2 * (1 - share) * (variance + share * room**2 / cases)

        return value + room * optimize.brentq(excess, 0, 1)

    return end(0), end(1)


def share(hits, clusters):
    value, count, cases = hits.mean(), len(set(clusters)), kish(clusters)
    least = value * (1 - value) / (len(hits) if count >= FEWEST else cases)
    se = max(robust_mean(hits, clusters, False).bse[0] if count > 1 else 0, np.sqrt(least))
    return {"k": hits.sum(), "n": len(hits), "value": value, "se": se, "ci95": wilson(value, se**2, cases)}


def mean(values, clusters):
    value, cases = values.mean(), kish(clusters)
    if cases < FEWEST or np.allclose(totals(values - value, clusters), 0):
        return {"value": value, "ci95": None}
    if np.isclose(cases, len(set(clusters))):
        return {"value": value, "ci95": robust_mean(values, clusters, True).conf_int()[0]}
    se = robust_mean(values, clusters, False).bse[0] * np.sqrt(cases / (cases - 1))
    return {"value": value, "ci95": stats.t.interval(0.95, cases - 1, value, se)}


def correlation(x, y, clusters):
    r, cases = stats.pearsonr(x, y).statistic, kish(clusters)
    if cases < FEWEST:
        return {"value": r, "ci95": None}
    errors = errors_of(lambda w: np.arctanh(DescrStatsW(np.c_[x, y], w).corrcoef[0, 1]), clusters)
    variance = max(1 / (len(x) - 3), errors @ errors * cases / (cases - 3))
    return {"value": r, "ci95": np.tanh(stats.t.interval(0.95, cases - 1, np.arctanh(r), np.sqrt(variance)))}


@dataclass
class Figure:
    value: float
    errors: np.ndarray
    cases: float

    def interval(self, z=Z95):
        return wilson(self.value, self.errors @ self.errors, self.cases, z)

    def measured(self):
        return {"value": self.value, "ci95": self.interval()}


def of_two_groups(figure, right, clusters):
    """With Bessel's correction in each group, as DeLong and Welch have it."""
    cases = np.where(right, kish(clusters[right]), kish(clusters[~right]))
    errors = errors_of(figure, clusters, np.sqrt(cases / (cases - 1)))
    return Figure(figure(np.ones(len(right))), errors, cases.min())


def auroc(right, confidence, clusters):
    return of_two_groups(lambda w: metrics.roc_auc_score(right, confidence, sample_weight=w), right, clusters)


def difference(first, second):
    """Zou and Donner's (2008) equations for two correlated figures."""
    delta, r = first.value - second.value, stats.pearsonr(first.errors, second.errors).statistic

    def interval(z):
        (l1, u1), (l2, u2) = first.interval(z), second.interval(z)
        sides = [(first.value - l1, u2 - second.value), (u1 - first.value, second.value - l2)]
        return delta + np.array([-1, 1]) * [np.sqrt(a * a + b * b - 2 * r * a * b) for a, b in sides]

    z = optimize.brentq(lambda z: interval(z)[int(delta < 0)], 1e-6, 8)
    return {"delta": delta, "ci95": interval(Z95), "p": 2 * stats.norm.sf(z)}


def calibration(right, confidence, top, clusters):
    def squared_error(w):
        return metrics.brier_score_loss(right, confidence / top, sample_weight=w)

    def separation(w):
        return np.average(confidence, weights=w * right) - np.average(confidence, weights=w * ~right)

    area, gap = auroc(right, confidence, clusters), of_two_groups(separation, right, clusters)
    brier = Figure(squared_error(None), errors_of(squared_error, clusters), kish(clusters))
    t, se = stats.t.ppf(0.975, gap.cases - 1), np.linalg.norm(gap.errors)
    stretch = stats.skew(gap.errors) / np.sqrt(len(gap.errors)) * (2 * t * t + 1) / 6
    return {
        "auroc": area.value,
        "aurocCi95": area.interval(),
        "brier": brier.value,
        "brierCi95": brier.interval(),
        "gap": gap.value,
        "gapSe": se,
        "gapCi95": gap.value + se * np.array([min(stretch, 0) - t, max(stretch, 0) + t]),
    }


def ece(right, stated, clusters):
    bins = np.digitize(stated, np.arange(1, 10) / 10)

    def error(w):
        return abs(totals(w * (right - stated), bins)).sum() / w.sum()

    value, noise = error(np.ones(len(right))), 0
    low, high = Figure((1 + value) / 2, errors_of(error, clusters) / 2, kish(clusters)).interval()
    for inside in (bins == number for number in np.unique(bins)):
        p, seen = stated[inside].mean(), share(right[inside], clusters[inside])
        se = max(seen["se"], np.sqrt(p * (1 - p) / len(set(clusters[inside]))))
        noise += inside.mean() * stats.halfnorm.mean(scale=se) * (abs(seen["value"] - p) < Z95 * se)
    return {"ece": value, "eceCi95": [max(0, 2 * low - 1 - noise), 2 * high - 1]}


def macro_f1(truth, predicted, subclasses, clusters):
    def f1(w):
        return metrics.f1_score(truth, predicted, labels=subclasses, average="macro", sample_weight=w)

    each = [kish(clusters[truth == name]) for name in subclasses]
    figure = Figure(f1(None), errors_of(f1, clusters), min(len(each) * stats.hmean(each), kish(clusters)))
    return {"macroF1": figure.value, "macroF1Ci95": figure.interval() if min(each) >= FEWEST else None}


def precision_at_mix(truth, predicted, mix, clusters):
    def interval(name):
        rates = {c: share(predicted[truth == c] == name, clusters[truth == c]) for c in mix}
        flows = {c: mix[c] * np.array([rate["value"], *rate["ci95"]]) for c, rate in rates.items()}
        _, low, high = flows.pop(name)
        seen, lows, highs = np.transpose(list(flows.values()))
        least, most = seen.sum() - np.linalg.norm(seen - lows), seen.sum() + np.linalg.norm(highs - seen)
        return low / (low + most), high / (high + least)

    return {name: interval(name) for name in mix}


def melded(n, first, second):
    """Fay and Lumbard's (2021) interval: quantiles of the product of two independent beta variables."""

    def upper(first, second):
        count = first + second

        def limit(a, b):
            """Of the share of pairs that disagree, Beta(a, b), times their lean."""

            def cdf(value):
                if second == 0:
                    return stats.beta.cdf(value, a, b)
                lean = stats.beta(first + 1, second, loc=-1, scale=2)
                if b == 0:
                    return lean.cdf(value)
                return integrate.quad(lambda u: lean.cdf(value / stats.beta.ppf(u, a, b)), 0, 1, epsabs=1e-10)[0]

            return 1 if b == 0 and second == 0 else optimize.brentq(lambda value: cdf(value) - 0.975, -1, 1)

        leans_up = second == 0 or stats.beta.ppf(0.975, first + 1, second) > 0.5
        return limit(count + 1, n - count) if leans_up else limit(count, n - count + 1)

    return -upper(second, first), upper(first, second)


def paired(first, second, clusters):
    """On the table of independent pairs that has the same difference and the same variance under the null."""
    leads = totals(first.astype(float) - second, clusters)
    unit = leads @ leads / abs(leads).sum()
    ahead, behind = leads[leads > 0].sum() / unit, -leads[leads < 0].sum() / unit
    p = min(1, 2 * stats.beta.cdf(0.5, max(ahead, behind), min(ahead, behind) + 1))
    return {"delta": first.mean() - second.mean(), "ci95": melded(len(first) / unit, ahead, behind), "p": p}
