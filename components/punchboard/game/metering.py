"""Admits only part of Jinja's syntax, and rewrites it so that whatever can grow passes through the budget."""

from typing import Any, cast

from jinja2 import TemplateSyntaxError, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.visitor import NodeTransformer

TURNS, MADE, READ, JOINED = "(turns)", "(made)", "(read)", "(joined)"
"""The filters that the rewriting puts in."""

_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
_TAGS = "the only tags are if, for, and set with =; to use something twice, make it a part"


class MeteredCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(_Meter().visit(node), frame)


class _Meter(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS):
            raise TemplateSyntaxError(_TAGS, node.lineno)
        if isinstance(node, nodes.NSRef) or getattr(node, "recursive", False):
            raise TemplateSyntaxError("a loop cannot be recursive, and set takes a plain name", node.lineno)
        if getattr(node, "dyn_args", None) or getattr(node, "dyn_kwargs", None):
            raise TemplateSyntaxError("write each argument out, with no * before it", node.lineno)
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through(TURNS, cast(nodes.Expr, node.iter), nodes.Const(_steps(node)))
        elif isinstance(node, nodes.Concat):
            return _through(JOINED, *node.nodes)
        elif isinstance(node, nodes.Compare):
            for operand in node.ops:
                if not isinstance(operand.expr, nodes.Const):
                    operand.expr = _through(READ, operand.expr)
        elif isinstance(node, nodes.Pair) and not isinstance(node.key, nodes.Const):
            node.key = _through(READ, node.key)
        elif isinstance(node, nodes.Expr) and _makes(node):
            return _through(MADE, node)
        return node


def _makes(node: nodes.Expr) -> bool:
    if isinstance(node, nodes.Tuple):
        return node.ctx == "load"
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    return isinstance(node, nodes.List | nodes.Dict)


def _steps(loop: nodes.For) -> int:
    """What one turn costs, beside what its filters and operators pay for themselves."""
    return sum(
        1 + (len(node.data) // 2 if isinstance(node, nodes.TemplateData) else 0)
        for node in loop.find_all(nodes.Node)
    )


def _through(name: str, value: nodes.Expr, *arguments: nodes.Expr) -> nodes.Expr:
    return nodes.Filter(value, name, list(arguments), [], None, None, lineno=value.lineno)
