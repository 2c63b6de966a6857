"""Writes the files of fixtures/expected. Nothing in this folder may call or copy the code that it checks."""

import json
import math
from importlib.metadata import version
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).resolve().parents[3] / "fixtures" / "expected"


def versions(libraries):
    return {name: version(name) for name in libraries}


def plain(value):
    """JSON's own types, with null for an undefined number."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, np.ndarray)):
        return [plain(item) for item in value]
    if isinstance(value, np.generic):
        value = value.item()
    return None if isinstance(value, float) and not math.isfinite(value) else value


def save(name, libraries, **groups):
    """One case a line, so that a diff names the cases that changed."""

    def line(value):
        return json.dumps(plain(value), separators=(",", ":"))

    parts = [f'"libraries":{line(versions(libraries))}']
    parts += [f'"{key}":[\n' + ",\n".join(map(line, cases)) + "\n]" for key, cases in groups.items()]
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / name).write_text("{\n" + ",\n".join(parts) + "\n}\n")
    print(f"Wrote fixtures/expected/{name}")
