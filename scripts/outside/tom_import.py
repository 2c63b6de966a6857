"""Sets up a new TOM in a folder, imports target files into it, and prints what it stored as JSON."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

folder, files = Path(sys.argv[1]), sys.argv[2:]


def run(*arguments, answers=""):
    subprocess.run([sys.executable, *arguments], cwd=folder, input=answers, text=True, stdout=sys.stderr, check=True)


run("-m", "django", "startproject", folder.name, ".")
with open(folder / folder.name / "settings.py", "a") as settings:
    settings.write("INSTALLED_APPS += ['tom_setup']\n")
# Go on, the usual name for the app, sidereal targets, and no hints.
run("manage.py", "tom_setup", answers="y\n\n1\nn\n")
run("manage.py", "migrate", "--verbosity", "0")

sys.path.insert(0, str(folder))
os.environ["DJANGO_SETTINGS_MODULE"] = f"{folder.name}.settings"

import django

django.setup()

from tom_targets.models import Target
from tom_targets.utils import import_targets

errors = []
for file in files:
    # As TOM's own upload page reads a file.
    errors += import_targets(io.StringIO(Path(file).read_bytes().decode("utf-8"), newline=None))["errors"]

targets = [
    {
        **{field: getattr(target, field) for field in ("name", "type", "ra", "dec", "epoch")},
        "extras": {
            extra.key: {"text": extra.value, "number": extra.float_value, "boolean": extra.bool_value, "time": extra.time_value}
            for extra in target.targetextra_set.all()
        },
    }
    for target in Target.objects.order_by("id")
]
print(json.dumps({"errors": errors, "targets": targets}, default=str))
