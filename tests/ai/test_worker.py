import threading

import pytest

from ai.worker import InlineWorker, Priority, Worker
from games.errors import InputError

PATIENCE = 20


class Threaded:
    """A real worker, drained only when it says that there is news."""

    def __init__(self):
        self.news = threading.Semaphore(0)
        self.worker = Worker(self.news.release)

    def finish(self, *jobs):
        while any(job.active for job in jobs):
            assert self.news.acquire(timeout=PATIENCE)
            self.worker.drain()


@pytest.fixture
def threaded():
    threaded = Threaded()
    yield threaded
    threaded.worker.close()


def test_a_task_runs_on_the_thread_and_its_callbacks_on_ours(threaded):
    seen = []
    job = threaded.worker.submit(
        lambda stop: [threading.current_thread()],
        on_result=lambda thread: seen.extend([thread, threading.current_thread()]),
        on_done=lambda: seen.append("done"),
    )
    threaded.finish(job)
    assert seen[0] is not threading.current_thread()
    assert seen[1:] == [threading.current_thread(), "done"]


def test_cancelling_drops_results_that_were_already_waiting(threaded):
    seen = []
    job = threaded.worker.submit(lambda stop: [1], on_result=seen.append)
    assert threaded.news.acquire(timeout=PATIENCE)
    job.cancel()
    assert not threaded.worker.drain()
    assert seen == []


def test_hurrying_keeps_what_was_found(threaded):
    def deepen(stop):
        yield "shallow"
        if not stop.wait(PATIENCE):
            yield "deep"

    seen = []
    job = threaded.worker.submit(deepen, Priority.MOVE, on_result=seen.append)
    job.hurry()
    threaded.finish(job)
    assert seen == ["shallow"]


def test_a_move_interrupts_advice_which_then_starts_again(threaded):
    started, seen = threading.Event(), []

    def advise(stop):
        if not started.is_set():
            started.set()
            stop.wait(PATIENCE)
        yield "cut short" if stop.is_set() else "advice"

    advice = threaded.worker.submit(advise, on_result=seen.append)
    assert started.wait(PATIENCE)
    move = threaded.worker.submit(lambda stop: ["move"], Priority.MOVE, on_result=seen.append)
    threaded.finish(advice, move)
    assert seen == ["move", "advice"]


def test_background_work_pauses_for_a_move_and_goes_on(threaded):
    started, move_waits, seen = threading.Event(), threading.Event(), []

    def review(stop):
        started.set()
        move_waits.wait(PATIENCE)
        yield from (1, 2, 3)

    job = threaded.worker.submit(review, Priority.BACKGROUND, on_result=seen.append)
    assert started.wait(PATIENCE)
    threaded.worker.submit(lambda stop: ["move"], Priority.MOVE, on_result=seen.append)
    move_waits.set()
    threaded.finish(job)
    assert seen == [1, "move", 2, 3]


def test_a_search_waits_while_the_worker_stands_aside(threaded, monkeypatch):
    monkeypatch.setattr("ai.worker._LONGEST_WAIT_ASIDE", PATIENCE)
    asking, answered = threading.Event(), threading.Event()

    def search(stop):
        asking.set()
        yield stop.is_set()
        answered.set()

    with threaded.worker.standing_aside():
        threaded.worker.submit(search)
        assert asking.wait(PATIENCE) and not answered.wait(0.05)
    assert answered.wait(PATIENCE)


def test_a_failure_is_delivered_or_raised_and_the_worker_lives_on():
    worker, seen = InlineWorker(), []
    worker.submit(lambda stop: [1 / 0], on_failure=seen.append)
    worker.submit(lambda stop: ["fine"], on_result=seen.append)
    worker.drain()
    assert isinstance(seen[0], ZeroDivisionError)
    assert seen[1] == "fine"
    worker.submit(lambda stop: [1 / 0])
    with pytest.raises(ZeroDivisionError):
        worker.drain()


def test_on_bad_input_takes_an_input_error_and_hides_no_bug():
    def refuse(stop):
        raise InputError("no such level")

    worker, seen = InlineWorker(), []
    worker.submit(refuse, on_bad_input=seen.append)
    worker.submit(lambda stop: [1 / 0], on_bad_input=seen.append)
    with pytest.raises(ZeroDivisionError):
        worker.drain()
    assert [str(error) for error in seen] == ["no such level"]
