import pytest

from tests.support.api import Api


@pytest.mark.parametrize("probe", ["/healthz", "/readyz"])
def test_a_monitor_may_ask_with_head(tmp_path, probe):
    with Api(data_dir=tmp_path) as api:
        assert api.http.head(probe).status_code == 200
