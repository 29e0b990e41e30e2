"""Read each worked solution back, and work out both sides of every equation in it.

A number is an interval. Beside ≈ it is as wide as its rounding, and beside = it is a point.
"""

import re
from decimal import Decimal
from itertools import pairwise

import mpmath
import numpy as np
import pytest

from pcalearn import explain
from tests.samples import true_eigenvalues

iv = type(mpmath.iv)()
iv.dps = 60
NUMBER = r"\d+\.?\d*(?:e[+−]\d+)?"
AS_PYTHON = str.maketrans({"−": "-", "×": "*", "[": "(", "]": ")", "²": "**2", "³": "**3"})


def literal(text, is_rounded):
    value = Decimal(text)
    place = value.adjusted() - 3 if "e" in text else min(-4, value.adjusted() - 3)
    slack = Decimal(10) ** place / 2 if is_rounded and value else 0
    return iv.mpf([str(value - slack), str(value + slack)])


def evaluate(side, is_rounded, known):
    """The value of one side of an equation, as a flat array."""
    code = re.sub(rf"√({NUMBER})", r"√(\1)", side)
    code = re.sub(r"(?<=[\d)λ])(?=[(√λx])", "×", code)
    code = re.sub(NUMBER, lambda x: f"number('{x[0]}')", code)
    code = re.sub("x([₁₂₃])", lambda x: f"x_{'₁₂₃'.index(x[1])}", code)
    names = {
        "number": lambda text: literal(text, is_rounded),
        "root": lambda x: iv.sqrt(iv.mpf([max(x.a, 0), x.b])),
    }
    return np.ravel(eval(code.translate(AS_PYTHON).replace("√", "root"), names | known))


def overlap(left, right):
    return all(0 in a - b for a, b in zip(left, right, strict=True))


def equations(text):
    """Each formula on one line. A matrix becomes a list, and a table is passed over."""
    for block in text.split("\n\n"):
        if re.match(r"    \w [=≈] \[", block):
            signs = re.findall("[=≈]", block)
            rows = [re.findall(r"\[ (.*?) \]", line) for line in block.splitlines()]
            sides = [", ".join(re.split(r"\s{2,}", "  ".join(x).strip())) for x in zip(*rows)]
            yield block[4] + "".join(f" {sign} ({side})" for sign, side in zip(signs, sides))
        elif re.match(r"    \S", block):
            yield from map(str.strip, re.sub(r"\n {5,}", " ", block).splitlines())


def check(text, C, eigenvalues):
    """Return how many equations were worked out."""
    lines, count = list(equations(text)), 0
    # The truth was worked out from floats, so it is good to only so many digits.
    blur = iv.mpf([1 - 1e-9, 1 + 1e-9])
    truths = {f"λ{j}": [value * blur] for j, value in zip("₁₂₃", eigenvalues)}
    truths["C"] = [x * blur for x in C.flat]
    for i, line in enumerate(lines):
        assert not (re.search(r"\d/\d", line) and "≈" in line.split(" = ")[0]), line
        parts = re.split(" ([=≈]) ", line)
        known = {"λ": iv.mpf(3) / 7}
        if "x₁" in line or "x₂" in line or "x₃" in line or " x / " in line:
            near = lines[i::-1] if " x / " in line else lines[i:]
            _, sign, x, *_ = re.split(" ([=≈]) ", next(x for x in near if x.startswith("x ")))
            known["x"] = evaluate(x, sign == "≈", {})
            known |= {f"x_{j}": entry for j, entry in enumerate(known["x"])}
        if "±" in line:
            for sign in "+−":
                root = evaluate(parts[2].replace("±", sign), parts[1] == "≈", {})
                assert any(overlap(root, [value * blur]) for value in eigenvalues), line
            continue
        if parts[0] in truths:
            assert overlap(truths[parts[0]], evaluate(parts[2], parts[1] == "≈", {})), line
        if parts[0].startswith("det"):
            product = np.prod([value * blur - known["λ"] for value in eigenvalues])
            assert overlap([product], evaluate(parts[2], parts[1] == "≈", known)), line
        is_named = re.match(r"det|[CSExs] |[λets][₁₂₃²] |PC", line)
        for left, right in pairwise(range(2 if is_named else 0, len(parts), 2)):
            sides = [evaluate(parts[j], parts[left + 1] == "≈", known) for j in (left, right)]
            assert overlap(*sides), line
            count += 1
    return count


def deal(kind, rng):
    """A table of whole numbers, and what to multiply each column by."""
    m = rng.integers(2, 4)
    whole, units = rng.integers(-9, 20, size=(rng.integers(4, 9), m)), np.ones(m)
    if kind == "ties":
        axes = np.eye(m, dtype=int) * rng.integers(1, 5)
        whole = np.vstack([axes, -axes, np.outer([1, -1], rng.integers(-2, 3, m) * (m == 3))])
    if kind == "singular":
        whole[:, -1] = whole[:, :-1] @ rng.integers(1, 4, m - 1)
    if kind == "mixed scales":
        units = 10.0 ** rng.integers(-9, 10, m)
    if kind == "one decimal" or (kind in ("ties", "singular") and rng.random() < 0.5):
        units = units / 10
    return whole, units


@pytest.mark.parametrize("kind", ["whole", "one decimal", "mixed scales", "ties", "singular"])
@pytest.mark.parametrize("start", ["n - 1", "n", "matrix"])
@pytest.mark.parametrize("standardize", [True, False])
def test_every_equation_is_true(kind, start, standardize):
    rng = np.random.default_rng([len(kind), len(start), standardize])
    for _ in range(6):
        whole, units = deal(kind, rng)
        (n, m), X = whole.shape, whole * units
        # Sums of products in whole numbers, so that a zero is a true zero.
        sums = (n * whole.T @ whole - np.outer(*[whole.sum(axis=0)] * 2)) * np.outer(units, units)
        C = sums if start == "matrix" else sums / n / (n if start == "n" else n - 1)
        values = true_eigenvalues(X, standardize)
        values *= 1 if standardize else C[0, 0] / X[:, 0].var(ddof=1)
        values[np.linalg.matrix_rank(whole - whole[0]) :] = 0
        given = {"covariance": C} if start == "matrix" else {"data": X, "divisor": start}
        text = explain(k=rng.integers(1, m + 1), standardize=standardize, **given).text
        C = C / np.sqrt(np.outer(C.diagonal(), C.diagonal())) if standardize else C
        assert check(text, C, values) >= 8
        if kind == "one decimal":
            assert not re.search(r"\d/\d|[=≈] √\d+ ≈", text)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("≈ 1.0824", "= 1.0824"),
        ("≈ 1.0824", "≈ 1.0827"),
        ("(λ − 2)(", "(λ − 3)("),
        ("λ₃ = 3 − 2√2 ≈ 0.1716\n", "λ₃ ≈ 0\n"),
        ("0.8284x₁", "1.8284x₁"),
        ("x₁ ≈ −2 / 4.8284 ≈ −0.4142", "x₁ ≈ 2 / 4.8284 ≈ 0.4142"),
    ],
)
def test_a_false_equation_would_be_caught(true, false):
    S = np.array([[1.0, -2, 0], [-2, 5, 0], [0, 0, 2]])
    text, values = explain(covariance=S).text, np.linalg.eigvalsh(S)[::-1]
    check(text, S, values)
    with pytest.raises(AssertionError):
        check(text.replace(true, false), S, values)
