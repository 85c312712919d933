"""Write the API's TypeScript types. With --check, write nothing and fail if they are stale."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from lunisol.app.service import Service
from lunisol.features.installed import FEATURES
from lunisol.web.app import create_app
from lunisol.web.settings import ServerSettings

TYPES = Path("browser/lib/openapi.d.ts")
# Without the option, a request's fields that have defaults would be typed as required.
GENERATOR = ["node_modules/.bin/openapi-typescript", "--default-non-nullable=false"]


def generate() -> str:
    with TemporaryDirectory() as folder:
        settings = ServerSettings(data_dir=Path(folder), database=None)
        with Service(settings, FEATURES) as service:
            document = json.dumps(create_app(service, settings).openapi())
    return subprocess.check_output(GENERATOR, input=document, encoding="utf-8")


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TYPES.write_text(generate(), encoding="utf-8", newline="\n")
    elif TYPES.read_text(encoding="utf-8") != generate():
        sys.exit(f"{TYPES} is stale. Run `make build`.")
