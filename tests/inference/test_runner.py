import threading
from contextlib import contextmanager
from functools import partial

from inference import runner as runner_module
from inference.priority import Priority
from inference.runner import Runner
from tests.inference.scripted import prefill, question, scripted_engine


@contextmanager
def working(runner):
    thread = threading.Thread(target=runner.run)
    thread.start()
    try:
        yield
    finally:
        runner.stop()
        thread.join()


def test_questions_come_first_then_embedding_then_summaries_then_caching(tmp_path):
    runner, order = Runner(scripted_engine(tmp_path)), []
    results = [runner.submit(priority, partial(order.append, priority)) for priority in reversed(Priority)]
    with working(runner):
        results[0].result(30)
    assert order == [Priority.QUESTION, Priority.INDEX, Priority.SURVEY, Priority.CACHE]


def test_a_question_interrupts_a_background_step_in_the_middle(tmp_path):
    engine, background, steps_before = scripted_engine(tmp_path), prefill([1] * 10), []
    runner, forward = Runner(engine), engine.model.forward

    def question_arrives(*arguments):
        engine.model.forward = forward
        runner.submit(Priority.QUESTION, lambda: steps_before.append(len(engine.model.steps)))
        return forward(*arguments)

    engine.model.forward = question_arrives
    engine.add(background)
    with working(runner):
        assert background.outcome.result(30) == "stored"
    assert steps_before == [0]


def test_embedding_is_not_starved_by_questions(tmp_path, monkeypatch):
    monkeypatch.setattr(runner_module, "PATIENCE_S", 0)
    engine, asked = scripted_engine(tmp_path), question([1], max_tokens=100)
    runner = Runner(engine)
    engine.add(asked)
    finished_first = runner.submit(Priority.INDEX, asked.outcome.done)
    with working(runner):
        assert finished_first.result(30) is False


def test_a_failing_task_fails_alone(tmp_path):
    runner = Runner(scripted_engine(tmp_path))
    with working(runner):
        assert isinstance(runner.submit(Priority.QUESTION, lambda: 1 / 0).exception(30), ZeroDivisionError)
        assert runner.submit(Priority.QUESTION, lambda: 7).result(30) == 7
