"""Run the code of one editor, and find its lines again in a traceback."""

import ast
import linecache
import traceback
from typing import Any, NotRequired, TypedDict

YOUR_CODE = " (your code)"  # it ends the name under which an editor's code is compiled


class Cell(TypedDict):
    """The code of one editor, as the page sends it."""

    title: str
    code: str
    loads: NotRequired[list[str]]  # the arrays that the notebook's cell loads in its first lines


def filename(cell: Cell) -> str:
    """Return a name for the code, under which a traceback finds its lines."""
    name, code = cell["title"] + YOUR_CODE, cell["code"]
    linecache.cache[name] = len(code), None, [f"{line}\n" for line in code.split("\n")], name
    return name


def learners_lines(stack: traceback.StackSummary) -> str:
    """Return the lines of a stack that are in an editor, each under that editor's title."""
    own = traceback.StackSummary.from_list([x for x in stack if x.filename.endswith(YOUR_CODE)])
    return with_titles("".join(own.format()))


def with_titles(text: str) -> str:
    """Return a piece of a traceback, with an editor's title where Python names a file."""
    return text.replace('  File "', "  ").replace(f'{YOUR_CODE}", line', ", line")


def with_hooks(code: ast.Module) -> ast.Module:
    """Return the code, changed to show us each function that it calls and each turn of a loop.

    >>> print(ast.unparse(with_hooks(ast.parse("while x: x = f(x)"))))
    while x:
        __each_turn__()
        x = __each_call__(f)(x)
    """
    for node in list(ast.walk(code)):
        if isinstance(node, ast.Call):
            node.func = ast.Call(ast.Name("__each_call__", ast.Load()), [node.func], [])
        elif isinstance(node, ast.For | ast.While):
            turn = ast.Expr(ast.Call(ast.Name("__each_turn__", ast.Load()), [], []))
            place = node.test if isinstance(node, ast.While) else node.iter
            node.body.insert(0, ast.copy_location(turn, place))
    return ast.fix_missing_locations(code)


def value_of(code: str, file: str, names: dict[str, Any]) -> Any:
    """Run some code, and return the value of its last line if that is an expression."""
    statements = with_hooks(ast.parse(code, file)).body
    last: ast.expr = ast.Constant(None, lineno=1, col_offset=0)
    if statements and isinstance(final := statements[-1], ast.Expr):
        statements, last = statements[:-1], final.value
    exec(compile(ast.Module(statements, []), file, "exec"), names)
    return eval(compile(ast.Expression(last), file, "eval"), names)
