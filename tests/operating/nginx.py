"""A real nginx with TLS, running the configuration that the manual gives."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.operating.remote import fetch
from tests.support.live import wait_until
from tests.support.postgres import free_port

LOCATIONS = Path(__file__).parents[2] / "deploy" / "nginx.conf"
SELF_SIGNED = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out cert"


@contextmanager
def nginx_before(upstream, folder):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "nginx is not installed; `make test` installs it."
    subprocess.run(SELF_SIGNED.split(), cwd=folder, check=True, capture_output=True)
    port = free_port()
    locations = LOCATIONS.read_text().replace(":8000", f":{httpx.URL(upstream).port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid pid; events {{}}
        http {{
            access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            server {{
                listen 127.0.0.1:{port} ssl; ssl_certificate cert; ssl_certificate_key key;
                location ~* \\.(css|js)$ {{ return 404; }}
                {locations}
            }}
        }}""")
    url = f"https://127.0.0.1:{port}/words/"

    def answers():
        with suppress(httpx.TransportError):
            return fetch(f"{url}healthz").is_success

    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(answers)
            yield url
        finally:
            process.terminate()
