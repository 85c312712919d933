from contextlib import ExitStack

import httpx

from lunisol.web.settings import ServerSettings
from tests.support.api import Api, Visitor, ok


class RemoteApi(Api):
    """For scenes that need neither the clock nor the database of a server in another process."""

    def __init__(self, url):
        self.settings, self._exits = ServerSettings(), ExitStack()
        self.http = httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False)


class Remote(Visitor):
    """A visitor to a server in another process. With no token, a new guest."""

    def __init__(self, url, token=None):
        self.url = url
        self.token = token
        self.token = token or ok(self.post("/players"))["token"]

    def request(self, method, path, headers=None, **options):
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return fetch(f"{self.url}api/v1{path}", method, headers=bearer | (headers or {}), **options)


def fetch(url, method="GET", **options):
    return httpx.request(method, url, timeout=60, trust_env=False, verify=False, **options)
