"""Serve, and build the client again after each edit. Options are those of `lunisol serve`."""

import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from lunisol.cli.main import main
from lunisol.text import TRANSLATIONS
from lunisol.web.pages.release import current_release

WATCHED = (Path("browser"), TRANSLATIONS)
PAUSE_SECONDS = 0.2


def rebuild_on_edits() -> None:
    built = None
    while True:
        # An editor's temporary file can go between being listed and being looked at.
        with suppress(FileNotFoundError):
            edits = {it: it.stat().st_mtime_ns for root in WATCHED for it in root.rglob("[!.]*")}
            if edits != built:
                built = edits
                if subprocess.run(["node", "tools/browser/build.js"], check=False).returncode == 0:
                    current_release.cache_clear()
                    print("Built the client.", flush=True)
        time.sleep(PAUSE_SECONDS)


if __name__ == "__main__":
    threading.Thread(target=rebuild_on_edits, daemon=True).start()
    sys.argv[1:] = ["serve", *sys.argv[1:], "--workers=1"]
    main()
