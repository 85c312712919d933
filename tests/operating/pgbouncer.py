"""A real PgBouncer in transaction mode."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from sqlalchemy import make_url

from tests.support.live import wait_until
from tests.support.postgres import free_port


@contextmanager
def pgbouncer_before(database, folder):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "PgBouncer is not installed; `make test` installs it."
    url, port = make_url(database), free_port()
    settings = [
        "[databases]",
        f"{url.database} = host={url.host} port={url.port} user={url.username}",
        "[pgbouncer]",
        "listen_addr = 127.0.0.1",
        f"listen_port = {port}",
        "unix_socket_dir =",
        "auth_type = any",
        "pool_mode = transaction",
        "default_pool_size = 4",
        "server_round_robin = 1",  # So that a client's next transaction is on another connection.
    ]
    (folder / "pgbouncer.ini").write_text("\n".join(settings))
    user = ["--user=nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, "--quiet", *user, folder / "pgbouncer.ini"]) as process:
        try:
            wait_until(listens)
            yield url.set(port=port).render_as_string()
        finally:
            process.kill()
