"""Apps that tests take in turn, since building every route takes longer than most tests do."""

from collections import defaultdict
from contextlib import contextmanager

from lunisol.web.app import create_app, site_of

_idle = defaultdict(list)


@contextmanager
def borrowed_app(service, settings):
    """All of an app's state is in its site, but for the metrics."""
    if settings.metrics:
        yield create_app(service, settings)
        return
    idle = _idle[service.features, settings.base_path, settings.access_log]
    app = idle.pop() if idle else create_app(service, settings)
    app.state.site = site_of(service, settings)
    yield app
    idle.append(app)
