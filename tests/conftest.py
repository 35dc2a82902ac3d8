import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.host import Host
from tests.support.process import ServerProcess

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the garbage collector would keep walking through all that the tests have imported."""
    gc.freeze()
    gc.set_threshold(20_000)


# The commands follow the locale, and the tests must pass whatever yours is.
os.environ["LC_ALL"] = "C.UTF-8"
# Or numpy's idle threads would spin on the cores that other tests need.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refusing_skips((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refusing_skips((yield))


def _refusing_skips(report):
    """CI installs all that the tests need, so there a skip is a failure."""
    if report.skipped and os.environ.get("TRUCO_NO_SKIPS") == "1":
        report.outcome = "failed"
        report.longrepr = f"Skipped, and TRUCO_NO_SKIPS forbids it: {report.longrepr}"
    return report


@pytest.fixture
async def new_host(tmp_path):
    """Starts in-process servers: `host = await new_host(pace=1, limits=Limits(tables=2))`."""
    hosts = []

    async def start(**options):
        hosts.append(Host(tmp_path / f"host{len(hosts)}", **options))
        return await hosts[-1].start()

    yield start
    for each in hosts:
        await each.close()


@pytest.fixture
async def host(new_host):
    """An in-process server whose pauses last until the test advances `host.clock`."""
    return await new_host()


@pytest.fixture
async def fast_host(new_host):
    """An in-process server with no pauses: deals and bots come by themselves."""
    return await new_host(pace=0)


@pytest.fixture
def server_process(tmp_path):
    """`truco-server` as a real process on loopback, with no pauses and no rate limit."""
    server = ServerProcess(tmp_path / "data")
    server.start()
    yield server
    server.kill()
