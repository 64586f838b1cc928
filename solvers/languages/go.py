"""Go, built with `go build`."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from formal.messages import Message
from solvers.languages import helpers
from solvers.languages.language import (
    HOSTS,
    Build,
    CompileError,
    Language,
    Limits,
    Program,
    Source,
    ask_tool,
    refuse_imports,
)
from solvers.languages.syntax import Change, ancestors, changed, field_text, find, parts, text_of
from solvers.system.scratch import scratch_space

FROM_THE_COMPILER = "# command-line-arguments"
ROOT_PARTS = ("bin/go", "lib", "pkg", "src", "VERSION", "go.env")
PRELUDE_IMPORTS = ("fmt", "os", "path/filepath")
READERS = {"os.Open", "os.ReadFile", "ioutil.ReadFile", "os.Stat", "os.OpenFile"}
WRITERS = {"os.Create", "os.WriteFile", "ioutil.WriteFile"}
DECLARING = ("function_declaration", "method_declaration", "type_spec", "var_spec", "const_spec")
WRITING_FLAGS = ("O_WRONLY", "O_CREATE", "O_APPEND", "O_TRUNC")


def build_go(source: Source, build: Build) -> Program:
    go = build.find_tool(source, "go", install=Message("Install Go"))
    imports = [field_text(node, "path")[1:-1] for node in find(source.tree, "import_spec")]
    refuse_imports(source, (path for path in imports if "." in path.partition("/")[0]))
    redirections, rejections = list(_redirections(source)), []
    changes = list(redirections)
    has_recover = "recover" in map(text_of, find(source.tree, "identifier"))  # perhaps a function of its own
    for node in source.tree.children:
        if node.type == "package_clause" and (package := text_of(parts(node)[-1])) != "main":
            rejections.append(Message("its package is {name}; the judge needs main", name=package))
            changes.append(Change.of(parts(node)[-1], "main"))
        elif node.type == "function_declaration" and field_text(node, "name") == "main" and not has_recover:
            for body in node.children_by_field_name("body"):
                start = body.start_byte + 1
                changes.append(Change(start, start, "defer func() { tiltproofPanic(recover()) }();"))
    build.write("Main.go", changed(source.data, changes))  # a name such as a_test.go would mean something
    build.write("tiltproof.go", (HOSTS / "go_prelude.go").read_text(encoding="utf-8"))
    used = helpers.needed(source, _words, lambda helper: _defined(helper) - _defined(source))
    others = [build.write(f"helper{number}.go", helper.text).name for number, helper in enumerate(used)]
    arguments = ["build", "-o", "program.exe", "Main.go", "tiltproof.go", *others]
    if build.scratch.confined:
        _cache_libraries(go, source, imports)
        _compile_confined(go, arguments, source, build)
    else:
        build.compile(source, [go, *arguments])
    return Program(
        [str(build.folder / "program.exe")],
        source=source,
        may_read_files=bool(redirections),
        rejections=tuple(rejections),
        warnings=helpers.several_files(used),
        flags="go build",
        own_stack=True,
    )


def has_main(source: Source) -> bool:
    return any(field_text(node, "name") == "main" for node in find(source.tree, "function_declaration"))


def _compile_confined(go: str, arguments: list[str], source: Source, build: Build) -> None:
    """The user's cache holds their other programs too, so only the compiler may read it."""
    own_cache = build.folder / "cache"
    root, _, users_cache = ask_tool(go, "env", "GOROOT", "GOCACHE").partition("\n")
    if root and (Path(root) / "bin/go").is_file():
        go = str(Path(root) / "bin/go")  # and not a version manager's shim
        build.scratch.readable.update(Path(root, part) for part in ROOT_PARTS)
    cache = Path(users_cache) if os.path.isabs(users_cache) else own_cache
    build.scratch.readable.add(cache)
    try:
        build.compile(source, ["env", f"GOCACHE={cache}", go, *arguments])
    except CompileError as error:
        if error.complaint.startswith(FROM_THE_COMPILER):
            raise
        # The cache may be out of reach, and Go then blames the imports.
        build.compile(source, ["env", f"GOCACHE={own_cache}", go, *arguments])
    finally:
        build.scratch.readable.discard(cache)


def _cache_libraries(go: str, source: Source, imports: list[str]) -> None:
    """A confined build can read Go's cache but not fill it, and would compile the standard library each time.

    This build is not confined, and so is given only the names of standard packages.
    """
    standard = [name for name in imports if re.fullmatch(r"[a-z][a-z0-9/]*", name)]
    with scratch_space() as scratch, suppress(CompileError):
        (build := Build(scratch, source.language.limits.memory_mb)).folder.mkdir()
        build.compile(source, [go, "build", *PRELUDE_IMPORTS, *standard])


def _words(source: Source) -> set[str]:
    return set(map(text_of, find(source.tree, "identifier", "type_identifier", "field_identifier")))


def _defined(source: Source) -> set[str]:
    """The names that it declares outside any function."""
    outside = (
        node
        for node in find(source.tree, *DECLARING)
        if all(above.type != "block" for above in ancestors(node))
    )
    return {text_of(name) for node in outside for name in node.children_by_field_name("name")}


def _redirections(source: Source) -> Iterator[Change]:
    """Each file's name stays where it is, since Go refuses a variable or an import that is not used."""
    for call in find(source.tree, "call_expression"):
        function, arguments = field_text(call, "function"), parts(call.child_by_field_name("arguments"))
        if function in READERS | WRITERS and arguments:
            name, flags = arguments[0], " ".join(map(text_of, arguments[1:]))
            writes = function in WRITERS or any(flag in flags for flag in WRITING_FLAGS)
            yield Change(name.start_byte, name.start_byte, "tiltproofFile(")
            yield Change(name.end_byte, name.end_byte, f", {str(writes).lower()})")


GO = Language(
    "Go",
    (".go",),
    Limits(2, 512, confirmed=False),
    build_go,
    has_main,
    "tree_sitter_go",
    'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Print(n) }',
)
