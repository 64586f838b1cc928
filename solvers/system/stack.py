"""A stack as large as the judge's. On Linux a process inherits it; elsewhere it is fixed by the linker."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

JUDGE_STACK_MB = 512
STACK_IS_INHERITED = sys.platform not in ("win32", "darwin")

if sys.platform == "win32":

    @contextmanager
    def large_stack() -> Iterator[int]:
        yield 1  # what a program has unless it was linked with more

else:
    import resource

    @contextmanager
    def large_stack() -> Iterator[int]:
        """Children inherit the largest stack to be had and make no core dumps. Gives its megabytes.

        The limits are set on this process, since `preexec_fn` would slow every start.
        """
        before = {kind: resource.getrlimit(kind) for kind in (resource.RLIMIT_STACK, resource.RLIMIT_CORE)}
        wanted, hard = JUDGE_STACK_MB * 2**20, before[resource.RLIMIT_STACK][1]
        stack = wanted if hard == resource.RLIM_INFINITY else min(hard, wanted)
        for kind, soft in ((resource.RLIMIT_STACK, stack), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (soft, before[kind][1]))
        try:
            granted = resource.getrlimit(resource.RLIMIT_STACK)[0]
            yield JUDGE_STACK_MB if granted == resource.RLIM_INFINITY else granted // 2**20
        finally:
            for kind, limits in before.items():
                with suppress(ValueError, OSError):
                    resource.setrlimit(kind, limits)
