"""Makes edits, each with a title that says what it does."""

from collections import defaultdict
from dataclasses import replace

from tree_sitter import Node

from formal.messages import Message
from formal.problems import LIMIT, Problem
from solvers.explaining.mend.edits.layout import Layout, outdented
from solvers.explaining.mend.edits.names import Names
from solvers.languages.syntax import Change, changed, text_of
from solvers.source import nodes
from solvers.source.code import Code
from solvers.source.edit import Edit, Effect, quoted

MOST_IN_CONTEXT = 40  # bytes of an expression that a title quotes whole, where one token of it changes


class Editor(Layout):
    """`side` is the longest that a board of the problem has."""

    def __init__(self, code: Code, names: Names, problem: Problem) -> None:
        super().__init__(code)
        self.names, self.problem, self.side = names, problem, max(problem.max_size)
        limit = problem.limit or LIMIT
        self.near_the_limit = (limit - 1, limit, limit + 1)

    def line_of(self, offset: int) -> int:
        return self.code.files.line_at(offset).number

    def rewrite(self, *changes: Change) -> Edit:
        """The title is that of the first change."""
        by_site = defaultdict(list)
        for change in changes:
            by_site[self.code.site_at(change.start, change.end)].append(change)
        effects = []
        for index, within in by_site.items():
            if index is not None:
                node = self.code.sites[index].node
                effects.append(Effect("replace", node, changed(node.text or b"", within, node.start_byte)))
        places = tuple(change.start for change in changes)
        title = _changing(self.data[changes[0].start : changes[0].end].decode(), changes[0].text)
        return Edit(changes, tuple(effects), places, (title,), fixed=tuple(by_site.get(None, ())))

    def replace(self, node: Node, text: str) -> Edit:
        edit, whole = self.rewrite(Change.of(node, text)), None if node.child_count else node.parent
        if not whole or whole.end_byte - whole.start_byte > MOST_IN_CONTEXT:
            return edit
        title = _changing(text_of(whole), changed(whole.text or b"", edit.changes, whole.start_byte))
        return replace(edit, titles=(title,))

    def substitute(self, statement: Node, text: str) -> Edit:
        """Other statements, in place of one of any size that stands in a block."""
        change = Change(
            statement.start_byte, self.end_of(statement), self.indented(text, self.indent_of(statement))
        )
        effects = Effect("skip", statement), Effect("before", statement, text)
        return Edit((change,), effects, (statement.start_byte,), (_changing(text_of(statement), text),))

    def join(self, test: Node, operator: str, clause: str) -> Edit:
        """A further clause at the end of a condition."""
        own = self.operand(test, nodes.OR if operator in nodes.AND else ())
        title = Message(
            "add `{clause}` to the test `{code}`",
            clause=quoted(f"{operator} {clause}"),
            code=quoted(text_of(test)),
        )
        return replace(self.rewrite(Change.of(test, f"{own} {operator} {clause}")), titles=(title,))

    def delete(self, statement: Node) -> Edit:
        title = Message("delete `{code}`", code=quoted(text_of(statement)))
        return Edit(
            (self.removal(statement),), (Effect("skip", statement),), (statement.start_byte,), (title,)
        )

    def insert(self, text: str, anchor: Node, *, after: bool = False) -> Edit:
        indent, start, end = self.indent_of(anchor), anchor.start_byte, self.end_of(anchor)
        laid_out, inline = self.indented(text, indent), " ".join(line.strip() for line in text.split("\n"))
        if not anchor.parent or anchor.parent.type not in nodes.BLOCKS | nodes.CASES:
            changes = [
                Change(start, start, "{ " if after else f"{{ {inline} "),
                Change(end, end, f" {inline} }}" if after else " }"),
            ]
        elif not self.has_own_lines(anchor):
            joint = " " if self.dialect.terminator else "; "
            changes = [Change(end, end, joint + inline) if after else Change(start, start, inline + joint)]
        elif after:
            next_line = self.next_line(end)
            line = indent + laid_out + self.newline
            changes = [
                Change(
                    next_line, next_line, line if b"\n" in self.data[end:next_line] else self.newline + line
                )
            ]
        else:
            line_start = self.line_start(start)
            changes = [Change(line_start, line_start, indent + laid_out + self.newline)]
        effect = Effect("after" if after else "before", anchor, text)
        title = Message("add `{code}`", code=quoted(text))
        return Edit(tuple(changes), (effect,), (end - 1 if after else start,), (title,))

    def move(self, statement: Node, anchor: Node, *, after: bool = False) -> Edit:
        edit = self.delete(statement) + self.insert(self.at_margin(statement), anchor, after=after)
        code, other = quoted(text_of(statement)), quoted(text_of(anchor))
        if not self.has_own_lines(anchor) or (after and anchor.end_byte == statement.end_byte):
            title = (
                Message("move `{code}` to after `{other}`", code=code, other=other)
                if after
                else Message("move `{code}` to before `{other}`", code=code, other=other)
            )
        elif after:
            title = Message(
                "move `{code}` below line {line}", code=code, line=self.line_of(anchor.end_byte - 1)
            )
        else:
            title = Message(
                "move `{code}` above line {line}", code=code, line=self.line_of(anchor.start_byte)
            )
        return replace(edit, titles=(title,))

    def keep_branch(self, test: Node, taken: bool) -> Edit | None:
        """Replace an `if` by the branch that it takes when its condition is `taken`."""
        condition, then, other = nodes.condition_of(test), nodes.then_branch(test), nodes.else_branch(test)
        if not condition or not then or self.code.site_at(condition.start_byte, condition.end_byte) is None:
            return None
        in_block = test.parent is not None and test.parent.type in nodes.BLOCKS
        kept = nodes.statements_of(then if taken else other)
        if not taken and test.type == "elif_clause":
            change = self.removal(test)
        elif not taken and other and other.type in nodes.IFS:
            change = Change(test.start_byte, other.start_byte + (2 if other.type == "elif_clause" else 0), "")
        elif not taken and not other and not in_block and (word := _else_before(test)) and word.prev_sibling:
            change = Change(word.prev_sibling.end_byte, test.end_byte, "")
        elif kept and in_block:
            text = self.data[kept[0].start_byte : self.end_of(kept[-1])].decode()
            change = Change(
                test.start_byte,
                self.end_of(test),
                self.indented(outdented(text, self.indent_of(kept[0])), self.indent_of(test)),
            )
        else:
            return None
        constant = "1 != 0" if taken else "1 == 0"
        code = quoted(text_of(condition))
        title = (
            Message("drop the test `{code}`, and always run its branch", code=code)
            if taken
            else Message("delete the branch for `{code}`", code=code)
        )
        return Edit((change,), (Effect("replace", condition, constant),), (test.start_byte,), (title,))


def _changing(old: str, new: str) -> Message:
    return Message("change `{old}` to `{new}`", old=quoted(old), new=quoted(new))


def _else_before(test: Node) -> Node | None:
    if test.parent and test.parent.type == "else_clause":
        return test.parent
    return test.prev_sibling if test.prev_sibling and test.prev_sibling.type == "else" else None
