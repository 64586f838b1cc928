"""The pool's long tasks. Those in order are tested with the built-in solvers."""

from solvers.parallel import as_finished


def test_a_task_that_kills_its_worker_costs_no_other():
    tasks = ["1", "__import__('os')._exit(1)", "2", "3", "4"]
    assert dict(as_finished(eval, tasks, 2, lambda: None)) == dict(
        zip(tasks, [1, None, 2, 3, 4], strict=True)
    )
