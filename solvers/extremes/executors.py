"""Where chunks run: on local threads, or on a Dask cluster that already exists."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor
from contextlib import contextmanager

from formal.errors import InputError, Undecided, needs_extra

CONNECT_SECONDS = 10

Workers = tuple[Executor, Callable[[], int]]  # and how many chunks it can run at once, just now


@contextmanager
def local(jobs: int) -> Iterator[Workers]:
    with ThreadPoolExecutor(jobs) as executor:
        yield executor, lambda: jobs


@contextmanager
def cluster(address: str, notify: Callable[[str], None]) -> Iterator[Workers]:
    """Dask itself runs a lost worker's chunks again, and waits while there is no worker."""
    with needs_extra("cluster"):
        from distributed import Client, KilledWorker

    # Dask logs a traceback for each failure that we go on to report in one line.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).handlers = [logging.NullHandler()]
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"--scheduler {address}: cannot reach a Dask scheduler there: {error}") from error

    def threads() -> int:
        if not (count := sum(client.nthreads().values())):
            notify("waiting for a worker to join the cluster")
        return max(1, count)

    try:
        yield client.get_executor(pure=False), threads
    except ImportError as error:
        raise InputError(
            f"the cluster's scheduler and workers need tiltproof[cluster] too: {error}"
        ) from error
    except (CancelledError, KilledWorker, OSError, RuntimeError) as error:
        raise Undecided(f"the cluster failed before the census was done: {error!r}") from error
    finally:
        client.close()
