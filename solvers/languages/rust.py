"""Rust, built with `rustc -O` in the first edition that takes it."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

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

INSTALL = Message("Install Rust, with rustup or as your system's rustc package")
JUDGE_EDITIONS = ["2021", "2018", "2015"]  # the usual one first
NEWER_EDITION = "2024"
STANDARD_ROOTS = {"std", "core", "alloc", "crate", "self", "super"}
READERS = {"File::open", "fs::read", "fs::read_to_string", "fs::metadata", "fs::exists"}
WRITERS = {"File::create", "fs::write"}
WRITING_OPTIONS = (".write(true)", ".append(true)", ".create(true)")


def build_rust(source: Source, build: Build) -> Program:
    rustc = _find_rustc(source, build)
    redirections = list(_redirections(source))
    prelude = (HOSTS / "rust_prelude.rs").read_text(encoding="utf-8") if redirections else ""
    build.write("Main.rs", f"{changed(source.data, redirections)}\n{prelude}")  # a crate's name has no spaces
    beside = [helper for helper in source.helpers if helper.path.is_relative_to(source.path.parent)]
    for helper in beside:
        build.write(str(helper.path.relative_to(source.path.parent)), helper.text)
    editions = [build.standard] if build.standard else [*JUDGE_EDITIONS, NEWER_EDITION]
    command = [rustc, "-O", "-A", "warnings", "--color=never", "Main.rs", "-o", "program.exe"]
    try:
        edition = editions[build.compile(source, *([*command, f"--edition={year}"] for year in editions))]
    except CompileError as error:
        refuse_imports(source, (crate for crate in _crates(source.tree) if f"`{crate}`" in error.complaint))
        raise
    usual, rejections, warnings = JUDGE_EDITIONS[0], [], [*helpers.several_files(beside)]
    if edition == NEWER_EDITION:
        rejections.append(
            Message(
                "it needs Rust {edition}; the judge's newest edition is {judges}",
                edition=edition,
                judges=usual,
            )
        )
    elif edition != usual:
        warnings.append(
            Message(
                "it does not compile as {usual}: submit it as {needed}",
                usual=f"Rust {usual}",
                needed=f"Rust {edition}",
            )
        )
    return Program(
        [str(build.folder / "program.exe")],
        source=source,
        may_read_files=bool(redirections),
        rejections=tuple(rejections),
        warnings=tuple(warnings),
        flags=f"rustc -O --edition={edition}",
        standard=edition,
    )


def has_main(source: Source) -> bool:
    return any(field_text(node, "name") == "main" for node in find(source.tree, "function_item"))


def _find_rustc(source: Source, build: Build) -> str:
    """What rustup puts on PATH needs the user's settings, so a confined build goes past it."""
    rustc = build.find_tool(source, "rustc", install=INSTALL)
    if not build.scratch.confined:
        return rustc
    if linker := shutil.which("cc"):
        build.allow_tool(linker)
    real = Path(ask_tool(rustc, "--print", "sysroot"), "bin/rustc")
    return build.allow_tool(real) if real.is_absolute() and real.is_file() else rustc


def _crates(root: Node) -> Iterator[str]:
    """The first name of each import, unless it is the standard library's, a type's or the source's own."""
    own = STANDARD_ROOTS | {field_text(node, "name") for node in find(root, "mod_item")}
    for node in find(root, "use_declaration", "extern_crate_declaration"):
        path = field_text(node, "argument") or field_text(node, "name")
        first = path.removeprefix("::").partition("::")[0]
        if first.isidentifier() and first.islower() and first not in own:
            yield first


def _redirections(source: Source) -> Iterator[Change]:
    from_fs = set(_imported_from_fs(source.tree))
    for call in find(source.tree, "call_expression"):
        function, arguments = field_text(call, "function"), parts(call.child_by_field_name("arguments"))
        short = f"fs::{function}" if function in from_fs else "::".join(function.split("::")[-2:])
        by_options = function.endswith(".open") and ("OpenOptions" in function or "File::options" in function)
        if arguments and (by_options or short in READERS | WRITERS):
            name = arguments[0]
            writes = short in WRITERS or any(option in function for option in WRITING_OPTIONS)
            yield Change(name.start_byte, name.start_byte, "crate::tiltproof::file(")
            yield Change(name.end_byte, name.end_byte, f", {str(writes).lower()})")
        elif function.endswith((".exists", ".is_file")) and function.removeprefix("std::path::").startswith(
            "Path::new("
        ):
            path = parts(call.child_by_field_name("function"))[0]
            yield Change(path.start_byte, path.start_byte, "crate::tiltproof::file(")
            yield Change(path.end_byte, path.end_byte, ", false)")
    for macro in find(source.tree, "macro_invocation"):
        is_constant = any(above.type in ("const_item", "static_item") for above in ancestors(macro))
        if field_text(macro, "macro") == "include_str" and not is_constant:
            yield Change.of(macro, "crate::tiltproof::included()")


def _imported_from_fs(root: Node) -> Iterator[str]:
    for use in find(root, "use_declaration"):
        for node in find(use, "scoped_identifier", "scoped_use_list"):
            if field_text(node, "path").rpartition("::")[2] == "fs":
                yield from map(text_of, find(parts(node)[-1], "identifier"))


RUST = Language(
    "Rust",
    (".rs",),
    Limits(2, 512, confirmed=False),
    build_rust,
    has_main,
    "tree_sitter_rust",
    "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();"
    ' print!("{}", &s[..1]); }',
)
