"""Games that ask for too much: for each, the arguments of `make_deck` and words of the refusal."""

AREA = {"left": "5mm", "right": "5mm", "top": "5mm", "bottom": "5mm"}
DOT = {
    "type": "rect",
    "fill": "black",
    "area": {"left": "9mm", "width": "1mm", "top": "9mm", "height": "1mm"},
}
WORK = "more work than the limit"


def text(words, **keys):
    return {"type": "text", "area": AREA, "text": words, **keys}


def saying(words, **keys):
    return {"front": [text(words)], **keys}


def rows(count):
    return "".join(f"- {{title: T{n}}}\n" for n in range(count))


def doubled(first, step, times=60):
    return {"v0": first, **{f"v{n + 1}": step.replace("V", f"v{n}") for n in range(times)}}


def letting(variables):
    return {"front": {"let": variables, "draw": [text("x")]}}


def board(size):
    return {"deck": {"kind": "board", "size": size}, "front": [DOT]}


def parts(count, uses):
    chain = {f"p{n + 1}": [{"type": "part", "name": f"p{n}"}] * uses for n in range(count)}
    return {"p0": [DOT], **chain}


_LOOP = "{% for a in range(99999) %}"
_BIG = "('x' * 99999)"
_STYLES = {"s0": {"bold": "true"}, **{f"s{n + 1}": {"style": [f"s{n}"] * 30} for n in range(7)}}
_MOVED = {**DOT, "rotate": "{{ n + number / 7 }}", "for": "n in range(40000)"}
_EACH = {"for": "a in range(99999)", "computed": {"b": {"for": "c in range(99999)"}}}
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
_DASHED = _SVG.format('<path d="M0 0L9 9" stroke="red" stroke-dasharray=".00001"/>')
_BUSY = _SVG.format('<path d="M0 0L9 9L0 9Z"/>' * 2000)

GREEDY = {
    "nested loops": (saying(_LOOP * 3 + "{% endfor %}" * 3), WORK),
    "loop that prints": (saying(_LOOP + "x" * 5000 + "{% endfor %}"), WORK),
    "loop that compares": (saying(f"{{% set b = {_BIG} %}}{_LOOP}{{{{ 'xy' in b }}}}{{% endfor %}}"), WORK),
    "loop that misses": (saying(_LOOP + "{{ item.nope | default('') }}{% endfor %}", cards=rows(99)), WORK),
    "nested for keys": (
        {"front": [{"type": "group", "for": "a in range(999)", "draw": [{**DOT, "for": "b in range(999)"}]}]},
        "at most 50,000 elements",
    ),
    "fixed elements in a loop": (
        {"front": [{"type": "group", "for": "a in range(9999)", "draw": [DOT] * 99}]},
        "at most 50,000 elements",
    ),
    "loops on every face": ({"front": [_MOVED], "cards": rows(999)}, WORK),
    "texts on every face": (
        {"front": [text("w{{ n }}x{{ number }}", **{"for": "n in range(20000)"})], "cards": rows(99)},
        WORK,
    ),
    "computed lists": ({"deck": {"computed": {"a": _EACH}}}, WORK),
    "hints among many choices": (
        {"cards": rows(999), "deck": {"fields": {"title": [f"T{n}x" for n in range(999)]}}},
        WORK,
    ),
    "fields": ({"cards": [{f"k{n}": "a"} for n in range(1001)]}, "1,000 fields"),
    "power": (saying("{{ 9 ** (9 ** 9) }}"), "30 digits"),
    "squares": (letting(doubled("9", "{{ V * V }}")), "30 digits"),
    "rounding": (saying("{{ 5 | round(-999999999) }}"), "99 places"),
    "range": (saying("{{ range(10 ** 25) | length }}"), "range is longer"),
    "repeated text": (saying("{{ 'x' * 10 ** 12 }}"), "text longer"),
    "repeated list": (saying("{{ 10 ** 12 * [1] }}"), "list larger"),
    "~ through set": (saying("{% set a = 'x' %}" + "{% set a = a ~ a %}" * 60), "text longer"),
    "+ through set": (saying("{% set a = [1] %}" + "{% set a = a + a %}" * 60), "list larger"),
    "lists in lists": (saying("{% set a = [1] %}" + "{% set a = (a, a) %}" * 60), "list larger"),
    "text through let": (letting(doubled("x", "{{ V }}{{ V }}")), "text longer"),
    "computed fields": ({"deck": {"computed": doubled("'x'", "V ~ V")}}, "text longer"),
    "macro": (saying("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}"), "only tags"),
    "recursive loop": (saying("{% for a in [1] recursive %}{{ loop([1]) }}{% endfor %}"), "recursive"),
    "% width": (saying("{{ '%999999999999d' % 1 }}"), "99 places"),
    "* width": (saying("{{ '%*d' | format(999999999999, 1) }}"), "not a format"),
    "format method": (saying("{{ '{:999999999999}'.format(1) }}"), "only the game's data"),
    "expandtabs": (saying("{{ 'a'.expandtabs(999999999) }}"), "only the game's data"),
    "zfill": (saying("{{ '1'.zfill(999999999999) }}"), "99 places"),
    "center": (saying("{{ 'x' | center(999999999999) }}"), "No filter named 'center'"),
    "batch": (saying("{{ [1] | batch(999999999999, 0) }}"), "fails"),
    "join": (saying(f"{{{{ range(99999) | join{_BIG} }}}}"), "limit"),
    "replace": (saying("{{ ('x' * 999).replace('', 'y' * 999) }}"), "text longer"),
    "long expression": (saying("{{ 1 }}" * 9999), "expression is longer"),
    "deep expression": (saying("{{ " + "(" * 999 + "1" + ")" * 999 + " }}"), "deeply nested"),
    "label": (saying("{{ label('a', n='x' * 9999) }}", labels={"a": "{n}" * 9999}), "text longer"),
    "parts": ({"front": [{"type": "part", "name": "p30"}], "parts": parts(30, 9)}, "at most 50,000 elements"),
    "deep parts": (
        {"front": [{"type": "part", "name": f"p{n}"} for n in range(0, 400, 20)], "parts": parts(400, 1)},
        "nested more than",
    ),
    "styles": ({"front": [text("x", style="s7")], "styles": _STYLES}, WORK),
    "shrinking": ({"front": [text("a b " * 9999, size="5000pt", min_size="1pt")]}, WORK),
    "blanks": ({"deck": {"blanks": "999999999"}}, "limit is 100,000"),
    "copies": ({"cards": "- {title: A, n: 99999}\n" * 999, "deck": {"copies": "n"}}, "limit is 100,000"),
    "giant board": (board("90000mm x 90000mm"), "3,000 mm"),
    "dashes": ({"front": [{"type": "line", "dash": "0.0001pt"}]}, "20,000 dashes"),
    "dashes in an SVG": (
        {"front": [{"type": "image", "src": "a.svg"}], "files": {"a.svg": _DASHED}},
        "dashes",
    ),
    "a drawing placed often": (
        {"front": [{"type": "image", "src": "a.svg", "rotate": "{{ n }}", "for": "n in range(9999)"}]}
        | {"files": {"a.svg": _BUSY}},
        WORK,
    ),
}
