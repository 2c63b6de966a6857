"""Rewrites the three vendors' prices from the installed genai-prices, whose Python releases come out ahead of npm's.

pip install --upgrade genai-prices && python3 scripts/vendor-prices.py
"""

import dataclasses
import json
from importlib.metadata import version
from pathlib import Path

from genai_prices.data import providers

VENDORS = ["openai", "anthropic", "google"]
RATES = ["input_mtok", "output_mtok", "cache_read_mtok", "cache_write_mtok"]
OUT = Path(__file__).parent.parent / "packages/providers/src/vendors.prices.json"


def match_of(clause):
    [(kind, value)] = dataclasses.asdict(clause).items()
    if isinstance(value, list):
        return {kind.rstrip("_"): [match_of(part) for part in getattr(clause, kind)]}
    return {kind: value}


def rates_of(price):
    """Only the lowest tier, since no request of ours reaches another."""
    rates = {key: getattr(price, key, None) for key in RATES}
    return {key: float(getattr(rate, "base", rate)) for key, rate in rates.items() if rate is not None}


def dated(entry):
    start = entry.constraint and {"constraint": {"type": "start_date", "start_date": str(entry.constraint.start_date)}}
    return {**(start or {}), "prices": rates_of(entry.prices)}


def line_of(model):
    prices = [dated(entry) for entry in model.prices] if isinstance(model.prices, list) else rates_of(model.prices)
    return json.dumps({"id": model.id, "match": match_of(model.match), "prices": prices}, separators=(",", ":"))


lists = [
    f'"{vendor.id}": [\n' + ",\n".join(map(line_of, vendor.models)) + "\n]" for vendor in providers if vendor.id in VENDORS
]
source = f"genai-prices {version('genai-prices')}, (c) Pydantic Services Inc., MIT licence"
OUT.write_text(f'{{"source": "{source}",\n"models": {{\n' + ",\n".join(lists) + "\n}}\n")
