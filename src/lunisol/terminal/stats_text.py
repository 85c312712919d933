"""A player's statistics, as a page and as sentences."""

import math
from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from lunisol.features.stats import Bar, Figures, PracticeFigures, Stats
from lunisol.text import Messages

_LONGEST_BAR = 40

Labelled = list[tuple[str, str]]


def draw_stats(say: Messages, stats: Stats) -> RenderableType:
    figures = Table.grid(padding=(0, 2))
    pairs = [(Text(label), Text(value, "bold")) for label, value in _headline(say, stats)]
    for left, right in zip(pairs[::2], pairs[1::2], strict=True):
        figures.add_row(*left, "   ", *right)
    parts = [_heading(say("stats.daily" if stats.daily else "stats.practice")), figures]
    parts += [_heading(say(f"stats.by_{stats.chart.of}")), _chart(stats.chart.bars)]
    if stats.daily and stats.practice:
        table = Table(box=None, pad_edge=False, header_style="none")
        for label, _ in _practice(say, stats.practice[0]):
            table.add_column(label, justify="right")
        for kind in stats.practice:
            table.add_row(*(value for _, value in _practice(say, kind)))
        parts += [_heading(say("stats.practice")), table]
    return Group(*parts)


def stats_in_words(say: Messages, stats: Stats) -> Iterator[str]:
    def sentence(heading: str, figures: Labelled) -> str:
        return " ".join([f"{heading}.", *(f"{label}: {value}." for label, value in figures)])

    yield sentence(say("stats.daily" if stats.daily else "stats.practice"), _headline(say, stats))
    if bars := [(_span(bar), str(bar.count)) for bar in stats.chart.bars if bar.count]:
        yield sentence(say(f"stats.by_{stats.chart.of}"), bars)
    if stats.daily:
        yield from (sentence(say("stats.practice"), _practice(say, it)) for it in stats.practice)


def _headline(say: Messages, stats: Stats) -> Labelled:
    names = ["best_guesses", "average_guesses", "best_score", "average_score"]
    if stats.daily:
        names = ["streak", "best_streak", *names]
    rest = [(say(f"stats.{name}"), _number(say, getattr(stats, name))) for name in names]
    return [*_played_and_won(say, stats), *rest]


def _practice(say: Messages, kind: PracticeFigures) -> Labelled:
    size = f"{kind.boards} × {kind.length}" if kind.boards > 1 else str(kind.length)
    average = (say("stats.average_guesses"), _number(say, kind.average_guesses))
    return [(say("field.length"), size), *_played_and_won(say, kind), average]


def _played_and_won(say: Messages, figures: Figures) -> Labelled:
    won = _number(say, figures.won)
    if figures.played:
        won += f" ({say.percent(figures.won / figures.played)})"
    return [(say("stats.played"), _number(say, figures.played)), (say("stats.won"), won)]


def _chart(bars: list[Bar]) -> Table:
    most = max((bar.count for bar in bars), default=0) or 1
    chart = Table.grid(padding=(0, 1))
    chart.add_column(justify="right")
    for bar in bars:
        drawn = "■" * math.ceil(_LONGEST_BAR * bar.count / most)
        count = f" {bar.count}" if bar.count else ""
        chart.add_row(_span(bar), Text.assemble(("│", "dim"), (drawn, "#52c79a"), count))
    return chart


def _heading(title: str) -> RenderableType:
    return Text(f"\n{title}", "bold #f6c960")


def _span(bar: Bar) -> str:
    return str(bar.low) if bar.low == bar.high else f"{bar.low}–{bar.high}"


def _number(say: Messages, value: float | None) -> str:
    return "–" if value is None else say.decimal(value, "#,##0.##")
