import gc

import pytest

from truco_server.runtime.garbage_collection import LATEST, SOONEST, pace_collections


@pytest.fixture
def paced():
    thresholds, callbacks = gc.get_threshold(), gc.callbacks[:]
    while gc.collect():
        pass
    pace_collections()
    yield
    gc.callbacks[:] = callbacks
    gc.set_threshold(*thresholds)


def wait_after_a_look():
    gc.collect(0)
    return gc.get_threshold()[0]


def test_the_collector_backs_off_until_there_is_garbage_again(paced):
    assert [wait_after_a_look() for _ in range(4)] == [2 * SOONEST, 4 * SOONEST, LATEST, LATEST]
    cycle = []
    cycle.append(cycle)
    del cycle
    assert wait_after_a_look() == SOONEST
