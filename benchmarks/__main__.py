"""Every speed ratio, each measured beside its peer in this one run. It takes about half an hour.

    python -m benchmarks [CORPUS_FILE ...]

The files are what the search benchmark cuts its corpora from. Pairs needs a table and a peer of its
own: see benchmarks/pairs.py.
"""

import subprocess
import sys

for name in ("pair", "encoder", "passages", "search", "commands", "page", "classroom", "limits"):
    print(f"\n== {name}", flush=True)
    files = sys.argv[1:] if name == "search" else []
    # A process each, so that none inherits another's caches or threads.
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *files], check=True)
