"""The runtime of a copy of a Python program. ../runtime.py says what it reads and writes."""


def tiltproof_start(size: int) -> "dict[str, object]":
    """All that is used later is local, since the program may rebind any global name, even `len`."""
    import sys
    from builtins import complex, dict, enumerate, int, isinstance, len, list, repr, str, tuple, type, vars  # noqa: UP029
    from io import FileIO
    from itertools import chain, islice, repeat

    most_values, most_nesting, most_lines = 450, 4, 6000
    with FileIO("../variant") as file:
        numbers = [int(word) for word in file.readall().split()]
    log_number, most_steps, first_step, quota, distinct, anchor, window, flipped, flipped_pass = numbers[:9]
    log, frame_at = FileIO(f"../trace-{log_number}", "w"), sys._getframe
    on, passes, counted, is_logged = [0] * size, [0] * size, [0] * size, [False] * size
    for switch, value in zip(numbers[9::2], numbers[10::2], strict=True):
        on[switch] = value
    visits = [(0, 0)]  # for each recursive call under way, its visit and the key of that
    keys: dict[tuple[str, int], int] = {}
    written: dict[tuple[int, int, str], None] = {}
    steps = lines = 0

    def allowances():  # type: ignore[no-untyped-def]
        """Iterators written in C count the steps in between, which hardly slows the program down."""
        nonlocal steps
        while steps <= most_steps:
            yield repeat(True, more := 100 + steps // 3)
            steps += more
            log.write(b"+ %d\n" % steps)
        raise SystemExit(3)

    stepping = chain.from_iterable(allowances())  # type: ignore[no-untyped-call]
    step = stepping.__next__

    def show(value: object, nesting: int) -> str:
        if isinstance(value, int):
            return str(int(value))
        if isinstance(value, str):
            is_plain = len(value) < most_values and value.isascii() and value.isprintable()
            return (
                f'"{value}"'
                if is_plain and not ('"' in value or "\\" in value)
                else show(list(value.encode()), nesting)
            )
        if isinstance(value, complex):
            return f"[{int(value.real)},{int(value.imag)}]"
        if nesting == most_nesting or value is None:
            return "null"
        if isinstance(value, list | tuple):
            if weight(value) > most_values:
                return f'{{"#size":{len(value)},"#first":{show(value[0], nesting + 1)}}}'
            return f"[{','.join([show(item, nesting + 1) for item in value])}]"
        names = type(value).__dict__.get("__slots__", ())
        is_own = type(value).__module__ not in sys.stdlib_module_names
        members = ({name: value.__getattribute__(name) for name in names} or vars(value)) if is_own else value
        if not isinstance(members, dict) or len(members) > 12:
            return "null"
        named = [(name, member) for name, member in members.items() if str(name).isidentifier()]
        return "{" + ",".join([f'"{name}":{show(member, nesting + 1)}' for name, member in named]) + "}"

    def weight(value: object) -> int:
        return len(value) * weight(value[0]) if isinstance(value, list | tuple) and value else 1

    def shown(name: str, local: "dict[str, object]", shared: "dict[str, object]") -> str:
        try:
            value = local[name] if name in local else shared[name]
            return "\t" + (repr(value) if type(value) is int else show(value, 0))
        except Exception:  # it is not set yet, or cannot be shown
            return "\t"

    def at(probe: int, names: str) -> bool:
        nonlocal lines
        passes[probe] += 1
        visit, key = visits[-1]
        is_logged[probe] = False
        if probe == anchor:
            visits[-1] = passes[probe], 0
        if steps < first_step or lines == most_lines or (window and window not in (visit, visits[-1][0])):
            return False
        mask, text = on[probe] >> 1, ""
        if mask:
            frame = frame_at(1)
            local, shared = frame.f_locals, frame.f_globals
            text = "".join(
                [shown(name, local, shared) for bit, name in enumerate(names.split()) if mask >> bit & 1]
            )
        counted[probe] += 1
        if probe == anchor:
            visits[-1] = passes[probe], keys.setdefault((text, len(visits)), len(keys) + 1)
        elif counted[probe] == quota:
            on[probe] = 0
        if not distinct or (probe, key, text) not in written:
            written[probe, key, text], is_logged[probe], lines = None, True, lines + 1
            log.write(f"{probe} {passes[probe]} {visit} {key} {visits[-1][1]}{text}\n".encode())
        return False

    def test(probe: int, result: object) -> bool:
        is_flipped = probe == flipped and passes[probe] == flipped_pass
        truth = is_flipped if not result else not is_flipped
        if is_logged[probe]:
            log.write(b"= %d %d\n" % (probe, truth))
        return truth

    def enter() -> None:
        step()
        visits.append(visits[-1])

    return {
        "tiltproof_on": on,
        "tiltproof_at": at,
        "tiltproof_test": test,
        "tiltproof_step": step,
        "tiltproof_steps": lambda count: list(islice(stepping, count)),
        "tiltproof_enter": enter,
        "tiltproof_leave": visits.pop,
    }
