"""The report: one HTML file that needs nothing else."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from yoriai.lab import plots
from yoriai.lab.answer import answer, measure_name
from yoriai.lab.figures import Figures
from yoriai.lab.findings import findings, styles, verdict
from yoriai.lab.goals import CRUSHING, RARE, SLIGHT
from yoriai.lab.plan import BOT_ITERATIONS, POLICY
from yoriai.lab.plots import Point
from yoriai.lab.words import Words

_PAIRS_SHOWN = 10


def render(figures: Figures, words: Words) -> str:
    main, game = figures.main, figures.plan.main.game
    study = game.rules.study()

    def name(text: object) -> str:
        return words.format_field(text, "")

    cards = sorted(main.cards, key=lambda card: -card.worth.value)
    roles = sorted(main.roles, key=lambda role: -role.worth.value)
    seats = [Point(words("seat", number=n), rate) for n, rate in enumerate(main.seat_rates, 1)]
    if figures.first_varies:
        seats.insert(0, Point(words("first_player"), main.first_rate))
    environment = Environment(
        loader=PackageLoader("yoriai.lab", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("report.html.jinja").render(
        t=words,
        name=name,
        styles=styles,
        measure_name=measure_name,
        intervals=plots.intervals,
        figures=figures,
        main=main,
        game=game,
        unit=study.unit,
        study=study,
        tallied=min(figures.games, figures.plan.tallied),
        bot=_bot(figures.plan.bot, words),
        answer=answer(figures),
        findings=findings(figures),
        limits={
            "overall": CRUSHING * figures.fair,
            "when_used": CRUSHING,
            "slight": SLIGHT,
            "rare": RARE,
        },
        cards=[
            (card, Point(name(card.subject.name), card.worth, verdict(card, figures.fair)))
            for card in cards
        ],
        pairs=[
            (pair, Point(words("pair", one=pair.one.name, other=pair.other.name), pair.worth))
            for rank, pair in enumerate(figures.pairs)
            if rank < _PAIRS_SHOWN or pair.synergy.is_clear
        ],
        roles=[Point(name(role.subject.name), role.worth) for role in roles],
        seats=seats,
        starts=[Point(name(start.name), start.first_rate) for start in figures.starts],
        endings=[Point(name(ending), rate) for ending, rate in figures.endings],
        skill=[Point(words(f"player_{player}"), rate) for player, rate in main.skill.items()],
        lengths=plots.series(
            [Point(_span(bar), share) for bar, share in figures.lengths],
            words("axis_length", unit=study.unit),
            bars=True,
        ),
        changes=[
            Point(
                name(measure_name(change)),
                change.difference,
                "sound" if change.difference.is_clear else "unsure",
            )
            for change in figures.changes
            if change.measure != "length"
        ],
        sweep=_sweep(figures, words),
    )


def _bot(spec: str, words: Words) -> str:
    if spec == POLICY:
        return words("bot_policy")
    level, _, iterations = spec.partition("@")
    if ":" in spec or level in ("easy", "random"):
        return words("bot_named", spec=spec)
    return words("bot_search", level=level, iterations=iterations or BOT_ITERATIONS)


def _span(bar: range) -> str:
    return str(bar.start) if len(bar) == 1 else f"{bar.start}–{bar[-1]}"


def _sweep(figures: Figures, words: Words) -> list[tuple[str, str, list[Point], Markup]]:
    """For each figure, those of subjects first: its name, its style, its points and their plot."""
    panels = []
    by_figure = zip(*figures.sweep, strict=True)
    for changes in sorted(by_figure, key=lambda changes: changes[0].subject is None):
        estimates = [changes[0].before, *(change.after for change in changes)]
        points = [Point(arm.label, e) for arm, e in zip(figures.plan.sweep, estimates, strict=True)]
        style = styles(changes[0])[0]
        plot = plots.series(points, figures.plan.varied, 1 if style == "plain" else 100)
        panels.append((measure_name(changes[0])[words.language], style, points, plot))
    return panels
