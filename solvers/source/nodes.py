"""One vocabulary for the syntax trees of C, C++, Java, JavaScript and Python."""

from collections.abc import Iterator

from tree_sitter import Node

from solvers.languages.syntax import ancestors, parts, text_of

BLOCKS = {"compound_statement", "block", "statement_block", "module", "constructor_body"}
CASES = {"case_statement", "switch_block_statement_group", "switch_case", "switch_default"}
JUMPS = {"return_statement", "break_statement", "continue_statement"}
SIMPLE = {"expression_statement", "pass_statement", *JUMPS}
DECLARATIONS = {"declaration", "local_variable_declaration", "lexical_declaration", "variable_declaration"}
IFS = {"if_statement", "elif_clause"}
FOR_EACH = {"for_range_loop", "enhanced_for_statement", "for_in_statement"}
LOOPS = {"for_statement", "while_statement", "do_statement", *FOR_EACH}
COMPOUND = {"if_statement", "switch_statement", "labeled_statement", *LOOPS}
FUNCTIONS = {
    "function_definition",
    "method_declaration",
    "constructor_declaration",
    "function_declaration",
    "method_definition",
    "lambda_expression",
    "arrow_function",
    "function_expression",
}
BINARY = {"binary_expression", "binary_operator", "boolean_operator", "comparison_operator"}
TERNARY = {"conditional_expression", "ternary_expression"}
CALLS = {"call", "call_expression", "method_invocation"}
ASSIGNMENTS = {
    "assignment",
    "assignment_expression",
    "augmented_assignment",
    "augmented_assignment_expression",
}
SUBSCRIPTS = {"subscript", "subscript_expression", "array_access"}
MEMBERS = {"attribute", "field_expression", "field_access", "member_expression"}
NAMES = {"identifier", "field_identifier", "property_identifier"}
NUMBERS = {"integer", "number_literal", "decimal_integer_literal", "hex_integer_literal", "number"}
STRINGS = {
    "string",
    "string_literal",
    "char_literal",
    "character_literal",
    "raw_string_literal",
    "template_string",
}
COMMENTS = {"comment", "line_comment", "block_comment"}
BRACKETS = {"parenthesized_expression", "condition_clause"}
ATOMS = {*NAMES, *NUMBERS, *CALLS, *SUBSCRIPTS, *MEMBERS, *BRACKETS}

AND, OR = ("and", "&&"), ("or", "||")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=", "===", "!==")
DIRECTIONLESS = {">": "<", ">=": "<=", "-": "+", "--": "++", "-=": "+="}


def inside(node: Node) -> Iterator[Node]:
    """The node and the named nodes below it, but nothing of a string or a comment."""
    stack = [node]
    while stack:
        if (node := stack.pop()).type not in STRINGS and node.type not in COMMENTS:
            yield node
            stack += reversed(node.named_children)


def enclosing(node: Node, kinds: set[str]) -> Node | None:
    """The nearest such node above, within the same function."""
    for above in ancestors(node):
        if above.type in kinds:
            return above
        if above.type in FUNCTIONS:
            return None
    return None


def unbracketed(node: Node) -> Node:
    while node.type in BRACKETS and len(parts(node)) == 1:
        node = parts(node)[0]
    return node


def operator_of(node: Node) -> Node | None:
    """The operator's token, of a binary, unary or assigning expression."""
    return next((child for child in node.children if not child.is_named), None)


def operator_text(node: Node) -> str:
    return text_of(operator_of(node)) if node.type in BINARY and len(parts(node)) == 2 else ""


def is_negation(node: Node) -> bool:
    return node.type == "not_operator" or (node.type == "unary_expression" and text_of(node).startswith("!"))


def is_member(name: Node) -> bool:
    before = name.prev_sibling
    return before is not None and before.type in (".", "->")


def condition_of(node: Node) -> Node | None:
    """Without the brackets that the statement itself needs."""
    condition = node.child_by_field_name("condition")
    if condition and condition.type in (*BRACKETS, "expression_statement") and len(parts(condition)) == 1:
        return parts(condition)[0]
    return condition if condition and condition.type not in (*BRACKETS, "empty_statement") else None


def statements_of(body: Node | None) -> list[Node]:
    """Those of a block, or the one that stands in for a block."""
    if body is None:
        return []
    if body.type in CASES:
        return [child for child in parts(body) if child.type.endswith(("statement", "declaration"))]
    return parts(body) if body.type in BLOCKS else [body]


def then_branch(node: Node) -> Node | None:
    return node.child_by_field_name("consequence")


def else_branch(node: Node) -> Node | None:
    """What follows `else`: a block, a statement, or the next test of a chain."""
    after = node.next_named_sibling if node.type == "elif_clause" else node.child_by_field_name("alternative")
    return parts(after)[-1] if after and after.type == "else_clause" else after


def bodies_of(statement: Node) -> list[Node]:
    """The blocks directly below an `if` or a loop."""
    found = [then_branch(statement), else_branch(statement), statement.child_by_field_name("body")]
    return [body for body in found if body and body.type in BLOCKS]


def siblings_of(statement: Node) -> list[Node]:
    parent = statement.parent
    return statements_of(parent) if parent and parent.type in (*BLOCKS, *CASES) else [statement]


def callee_of(call: Node) -> str:
    """All before the arguments, such as `os.remove`."""
    arguments = call.child_by_field_name("arguments")
    return (call.text or b"")[: (arguments or call).start_byte - call.start_byte].decode().strip()


def arguments_of(call: Node) -> list[Node]:
    return parts(call.child_by_field_name("arguments"))


def value_of(node: Node) -> int | None:
    """Of a whole number, perhaps negative."""
    if node.type not in NUMBERS and not (node.type.startswith("unary") and parts(node)[0].type in NUMBERS):
        return None
    try:
        return int(text_of(node).rstrip("uUlL"), 0)
    except ValueError:
        return None


def tokens_of(node: Node) -> list[str]:
    if node.type in COMMENTS:
        return []
    if node.type in STRINGS or not node.children:
        return [text_of(node)]
    return [token for child in node.children for token in tokens_of(child)]


def shape_of(node: Node) -> tuple[str, ...]:
    """Its tokens without what differs between the copies of a block: names, letters and directions."""
    if node.type in COMMENTS:
        return ()
    if node.type in NAMES | STRINGS:
        return ("_",)
    if not node.children:
        return (DIRECTIONLESS.get(node.type) or text_of(node),)
    return tuple(token for child in node.children for token in shape_of(child))


def indexing(subscript: Node) -> tuple[Node, list[Node]]:
    """The array `a` and the indices `i` and `j`, of `a[i][j]`."""
    indices = list[Node]()
    while subscript.type in SUBSCRIPTS:
        subscript, index = parts(subscript)[0], parts(subscript)[-1]
        indices[:0] = parts(index)[:1] if index.type == "subscript_argument_list" else [index]
    return subscript, indices
