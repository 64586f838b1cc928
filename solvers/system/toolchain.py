"""What GCC, or Clang in its place, needs in order to build as on the judge."""

import sys
from dataclasses import dataclass

from formal.messages import Message
from solvers.system.stack import JUDGE_STACK_MB


@dataclass(frozen=True)
class Toolchain:
    """`install` says where GCC comes from. `has_devices` is whether there is a /dev/stdin."""

    install: Message
    executable: str = "program"
    compile_flags: tuple[str, ...] = ()
    stack_flags: tuple[str, ...] = ()
    links_statically: bool = True
    has_devices: bool = True
    opens_any_name: bool = True


LINUX = Toolchain(Message("Install GCC"))
MACOS = Toolchain(
    Message("Install Apple's compiler with `xcode-select --install`"),
    stack_flags=(f"-Wl,-stack_size,{JUDGE_STACK_MB * 2**20:#x}",),
    links_statically=False,
)
WINDOWS = Toolchain(
    Message("Install MinGW-w64's GCC"),
    "program.exe",
    compile_flags=("-D__USE_MINGW_ANSI_STDIO=1",),  # for %lld, %zu and %Lf
    # Each thread reserves as much, and many a MinGW makes 32-bit programs, which have 2 GB in all.
    stack_flags=(f"-Wl,--stack,{256 * 2**20}",),
    has_devices=False,
    opens_any_name=False,  # only those that the code page can spell
)
TOOLCHAIN = {"win32": WINDOWS, "darwin": MACOS}.get(sys.platform, LINUX)
