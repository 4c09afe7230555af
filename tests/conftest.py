import pytest
from hypothesis import HealthCheck, settings

import golf

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

VARIANTS = [*golf.VARIANTS, "4x6+2decks+wrap+dead-king", "5x5"]


@pytest.fixture(params=VARIANTS)
def variant(request):
    return golf.Variant.named(request.param)


@pytest.fixture(autouse=True)
def private_records(tmp_path, monkeypatch):
    monkeypatch.setenv("GOLF_HOME", str(tmp_path / "home"))
