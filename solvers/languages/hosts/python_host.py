"""Runs a Python solution. Usage: python_host.py SCRIPT ITS_FOLDER (main|thread) MODE MODULE...

`thread` runs it on a thread with a large stack. The mode `once` is a plain run. `fork` forks a child of this
warm interpreter for each byte on stdin, and reports on stderr how it ended, as `worker.py` says. `share` does
so without a child, and `share-then-fork` too for as long as that works. Imports are few, since a small
process forks sooner.
"""

import builtins
import gc
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

STREAMS = ("../stdin", os.O_RDONLY), ("../stdout", os.O_WRONLY), ("../stderr", os.O_WRONLY)
FILE_MODULES = ("pathlib", "fileinput", "codecs")
KILL = 9
KIND_OF_FILE, FOLDER = 0o170000, 0o040000  # in a file's mode
DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
LARGEST_STACK = 255 * 2**20  # that Windows lets a thread of Python ask for


def redirect_files(script: str) -> None:
    """Whatever data file the solution opens or asks after, it gets input.txt, or a place for its output."""
    real_open, real_stat, build = io.open, os.stat, os.path.dirname(script)

    def kind_of(name: str) -> int:
        try:
            return real_stat(name).st_mode & KIND_OF_FILE
        except (OSError, ValueError):
            return 0

    def data_file(file: object) -> str:
        """Its name, if it is the solution that names it two calls up."""
        caller = sys._getframe(2).f_code.co_filename
        is_solution = caller.startswith(build) or any(name in caller for name in FILE_MODULES)
        name = os.fspath(file) if is_solution and isinstance(file, str | os.PathLike) else ""
        return name if isinstance(name, str) and not name.endswith(".py") else ""

    def stand_in(name: str, mode: str) -> str:
        if name.startswith(("/dev/", "/proc/")):
            return name
        written = "output-" + "".join(filter(str.isalnum, name[-40:]))
        return "input.txt" if "r" in mode and not kind_of(written) else written

    def redirected_open(file: object, mode: str = "r", *more: object, **options: object) -> object:
        if name := data_file(file):
            is_missing_device = sys.platform == "win32" and name in DEVICES
            file = os.dup(DEVICES[name]) if is_missing_device else stand_in(name, mode)
        return real_open(file, mode, *more, **options)  # type: ignore[call-overload]

    def redirected_test(test: "Callable[..., object]") -> "Callable[..., object]":
        def redirected(path: object, *more: object, **options: object) -> object:
            if (name := data_file(path)) and kind_of(name) != FOLDER:
                path = stand_in(name, "r")
            return test(path, *more, **options)

        return redirected

    builtins.open = io.open = redirected_open  # type: ignore[assignment]
    for module, test in (os, "stat"), (os, "access"), (os.path, "exists"), (os.path, "isfile"):
        setattr(module, test, redirected_test(getattr(module, test)))


def run(code: object, script: str) -> int:
    """Run the code as `__main__`. Returns the exit status."""
    module = type(sys)("__main__")
    module.__file__, sys.modules["__main__"] = script, module
    try:
        exec(code, module.__dict__)  # type: ignore[arg-type]
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        return 1
    return 0


def run_on_thread(code: object, script: str) -> int:
    import threading

    set_size, statuses = threading.stack_size, []
    set_size(LARGEST_STACK)
    threading.stack_size = lambda size=0, /: set_size(min(size, LARGEST_STACK))  # the judge takes any
    thread = threading.Thread(target=lambda: statuses.append(run(code, script)))
    thread.start()
    thread.join()
    return statuses[0]


def leave(status: int) -> None:
    """End a forked child. The interpreter's own ending is slow, so only threads and exit hooks get it."""
    threading = sys.modules.get("threading")
    if "atexit" in sys.modules or (threading and threading.active_count() > 1):
        sys.exit(status)
    for stream in (*vars(sys.modules["__main__"]).values(), sys.stdout, sys.stderr, sys.__stdout__):
        if stream is sys.stdout or (isinstance(stream, io.IOBase) and not stream.closed):
            try:  # noqa: SIM105
                stream.flush()
            except (OSError, ValueError, AttributeError):
                pass
    os._exit(status)


def serve_by_forking(solve: "Callable[[], int]") -> None:
    if sys.platform == "win32":
        raise NotImplementedError
    gc.freeze()
    while os.read(0, 1):
        if (child := os.fork()) == 0:
            os.setpgid(0, 0)
            for number, (name, flags) in enumerate(STREAMS):
                os.dup2(os.open(name, flags), number)
            leave(solve())
        _, ending, usage = os.wait4(child, 0)
        try:  # noqa: SIM105
            os.killpg(child, KILL)  # whatever the child left running
        except OSError:
            pass
        microseconds = (usage.ru_utime + usage.ru_stime) * 1e6
        os.write(
            2, b"\n@done %d %d %d\n" % (os.waitstatus_to_exitcode(ending), microseconds, usage.ru_maxrss)
        )


def serve_by_sharing(solve: "Callable[[], int]") -> None:
    sys.path.insert(0, os.path.dirname(__file__))
    host = __import__("python_unforked").Host
    del sys.path[0]
    host(solve).serve()


def share_in_a_child(solve: "Callable[[], int]") -> None:
    """Returns once the child can no longer keep its interpreter clean, or a board has killed it."""
    if sys.platform == "win32":
        raise NotImplementedError
    if (child := os.fork()) == 0:
        serve_by_sharing(solve)
    if status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
        os.write(2, b"\n@done %d 0 0\n" % status)


def main() -> None:
    script, home, place, mode, *modules = sys.argv[1:]
    with open(script, "rb") as file:
        source = file.read()
    code = compile(source, script, "exec", dont_inherit=True)
    for name in modules:
        try:  # noqa: SIM105
            __import__(name)
        except ImportError:
            pass  # the solution will meet the same error
    sys.argv[:] = [script]
    redirect_files(script)

    helpers = os.path.join(os.path.dirname(script), "helpers")

    def solve() -> int:
        """Only now does the path change, so that no file there stands in for a module of the host's."""
        if home.startswith(helpers):
            sys.path[:0] = home, helpers
        else:
            sys.path.append(home)  # last, since the solution itself is there, and may be called queue.py
        return (run_on_thread if place == "thread" else run)(code, script)

    if mode == "fork":
        os.write(2, b"\n@ready\n")
        serve_by_forking(solve)
    elif mode == "share-then-fork":
        share_in_a_child(solve)
        serve_by_forking(solve)
    elif mode == "share":
        serve_by_sharing(solve)
    else:
        sys.exit(solve())


if __name__ == "__main__":
    main()
