"""What the figures prove, in plain sentences. A claim needs its whole interval behind it."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from yoriai.core.data import Text
from yoriai.lab.answer import measure_name
from yoriai.lab.estimates import Estimate
from yoriai.lab.figures import Card, Change, Figures
from yoriai.lab.goals import CRUSHING, LOPSIDED, MANY_DRAWS, MATTERS, RARE, SLIGHT
from yoriai.lab.shapes import Level, Verdict
from yoriai.lab.texts import Styled, say

LUCKY = 0.7
"""The part of a fair win rate above which random play does too well."""

_CHANGES_TOLD = 6
_PAIRS_TOLD = 3


class Finding(NamedTuple):
    level: Level
    kind: str
    subjects: list[str]
    text: Text
    size: float = 0.0
    """Orders the findings of one level."""


def findings(figures: Figures) -> list[Finding]:
    """Worst first, and never none."""
    found = [*_comparisons(figures), *_order_of_play(figures), *_chance(figures), *_cards(figures)]
    found += [*_depth(figures), *_decks(figures), *_pairs(figures)]
    if figures.detectable > LOPSIDED:
        text = say("find_few", games=figures.games, detectable=figures.detectable).text
        found.append(Finding("note", "few_games", [], text, 1.0))
    elif all(finding.level not in ("problem", "caution") for finding in found):
        key = "find_nothing" if figures.plan.main.trials else "find_nothing_in_rates"
        text = say(key, detectable=figures.detectable).text
        found.append(Finding("good", "nothing", [], text, 1.0))
    return sorted(found, key=lambda finding: (get_args(Level).index(finding.level), -finding.size))


def verdict(card: Card, fair: float) -> Verdict:
    """`weak` and `sound` lie on two sides of one line, so that more games never overturn one."""
    decisive = card.worth.low > CRUSHING * fair or card.worth_when_used.low > CRUSHING
    if decisive and not card.subject.certain:
        return "crushing"
    if card.used.high < RARE:
        return "rare"
    if card.used.low >= RARE and card.worth.high < SLIGHT:
        return "weak"
    return "sound" if card.worth.low > 0 and card.worth.value >= SLIGHT else "unsure"


def style_of(measure: str) -> str:
    if measure == "length":
        return "plain"
    return "points" if measure in ("worth", "death", "bluffing") else "percent"


def styles(change: Change) -> tuple[str, str]:
    """How a changed figure is written, and how its difference is."""
    return style_of(change.measure), "plain_shift" if change.measure == "length" else "shift"


def _cards(figures: Figures) -> Iterator[Finding]:
    unsure = []
    for card in figures.main.cards:
        kind, ids = verdict(card, figures.fair), [card.subject.id]
        fields = {"name": card.subject.name, **card._asdict()}
        if kind == "crushing":
            yield Finding(
                "problem", kind, ids, say("find_crushing", **fields).text, card.worth.value
            )
        elif kind == "weak":
            text = say("find_harmful" if card.worth.high < 0 else "find_weak", **fields).text
            yield Finding("caution", kind, ids, text, MATTERS - card.worth.value)
        elif kind == "rare":
            yield Finding("caution", kind, ids, say("find_rare", **fields).text)
        elif kind == "unsure":
            unsure.append(card.subject)
        apart = figures.apart_from_draw.get(card.subject.id)
        if apart and kind == "sound" and apart.high < SLIGHT:
            text = say("find_only_draws", apart=apart, **fields).text
            yield Finding("caution", "only_draws", ids, text, SLIGHT - apart.value)
    if unsure:
        text = say("find_unsure", names=[subject.name for subject in unsure]).text
        yield Finding("note", "unsure", [subject.id for subject in unsure], text)
    for subject, worth in figures.main.roles:
        if worth.high < 0:
            text = say("find_burden", name=subject.name, worth=worth).text
            yield Finding("caution", "burden", [subject.id], text, -worth.value)


def _pairs(figures: Figures) -> Iterator[Finding]:
    if not figures.pairs:
        return
    best, *rest = figures.pairs
    if best.worth.low > 0:
        count = sum(pair.worth.high >= best.worth.low for pair in rest)
        key = "find_likely_pair" if count else "find_strongest_pair"
        text = say(key, one=best.one.name, other=best.other.name, worth=best.worth, count=count)
        yield Finding("note", "strongest_pair", best.ids, text.text, 0.9)
    sure = [pair for pair in figures.pairs if pair.synergy.is_clear]
    sure.sort(key=lambda pair: -abs(pair.synergy.value))
    for kind, sign in ("synergy", 1), ("overlap", -1):
        for pair in [pair for pair in sure if sign * pair.synergy.value > 0][:_PAIRS_TOLD]:
            text = say(f"find_{kind}", one=pair.one.name, other=pair.other.name, gain=pair.synergy)
            yield Finding("note", kind, pair.ids, text.text, abs(pair.synergy.value))
    if not any(pair.synergy.low > 0 for pair in sure):
        text = say("find_no_synergy", detectable=figures.detectable_synergy)
        yield Finding("note", "no_synergy", [], text.text)


def _depth(figures: Figures) -> Iterator[Finding]:
    measures = figures.plan.main.game.rules.study().measures
    for id, share in figures.main.measures.items():
        name, _, least, most, warning, _ = measures[id]
        if warning and (share.low > most or share.high < least):
            text = say("find_depth", warning=warning, name=name, share=share).text
            yield Finding("caution", id, [], text, max(share.value - most, least - share.value))
    if (bluffing := figures.main.bluffing) and bluffing.low > MATTERS:
        yield Finding("good", "bluffing", [], say("find_bluffing", worth=bluffing).text)
    elif bluffing and bluffing.high < MATTERS:
        yield Finding("note", "no_bluffing", [], say("find_no_bluffing", worth=bluffing).text)


def _decks(figures: Figures) -> Iterator[Finding]:
    names = figures.plan.main.game.rules.study().decks
    for (one, other), rate in figures.main.decks.items():
        if rate.low > 0.5 and rate.value > 0.5 + LOPSIDED:
            text = say("find_deck", one=names[one], other=names[other], rate=rate).text
            yield Finding("caution", "deck", [one, other], text, rate.value - 0.5)


def _order_of_play(figures: Figures) -> Iterator[Finding]:
    main, fair = figures.main, figures.fair
    rates = [("first", say("the_first_player").text, main.first_rate)]
    if figures.first_varies or len(main.seat_rates) > 2:
        seats = list(enumerate(main.seat_rates))[0 if figures.first_varies else 1 :]
        rates += [("seat", say("seat", number=seat + 1).text, rate) for seat, rate in seats]
    for kind, who, rate in rates:
        lead = Estimate(*(end - fair for end in rate))
        if lead.is_clear and abs(lead.value) > MATTERS:
            level: Level = "problem" if abs(lead.value) > LOPSIDED else "caution"
            key = "find_favoured" if lead.value > 0 else "find_hindered"
            yield Finding(
                level, kind, [], say(key, who=who, rate=rate, fair=fair).text, abs(lead.value)
            )
        elif kind == "first" and max(-lead.low, lead.high) < LOPSIDED:
            yield Finding("good", "fair", [], say("find_fair", rate=rate).text)
    for start in figures.starts:
        if start.lead.is_clear and abs(start.lead.value) > MATTERS:
            text = say("find_start", name=start.name, rate=start.first_rate, lead=start.lead).text
            yield Finding("caution", "start", [], text, abs(start.lead.value))


def _chance(figures: Figures) -> Iterator[Finding]:
    draws, blind = figures.main.draw_rate, figures.main.skill.get("random")
    if draws.low > MANY_DRAWS:
        level: Level = "problem" if draws.value > MANY_DRAWS + LOPSIDED else "caution"
        yield Finding(
            level, "draws", [], say("find_draws", rate=draws).text, draws.value - MANY_DRAWS
        )
    if blind and blind.low > LUCKY * figures.fair:
        text = say("find_luck", rate=blind, fair=figures.fair).text
        yield Finding("problem", "luck", [], text, blind.value - LUCKY * figures.fair)


def _comparisons(figures: Figures) -> Iterator[Finding]:
    plan = figures.plan
    if plan.against:
        clear = [
            _changed("changed", change, other=plan.against.label)
            for change in figures.changes
            if change.difference.is_clear
        ]
        yield from sorted(clear, key=lambda finding: -finding.size)[:_CHANGES_TOLD]
        if len(clear) > _CHANGES_TOLD:
            yield Finding("note", "more_changed", [], say("find_more", count=len(clear)).text)
        if not clear:
            text = say("find_unchanged", other=plan.against.label).text
            yield Finding("note", "unchanged", [], text, 1.0)
    if plan.sweep:
        moved = False
        for series in zip(*figures.sweep, strict=True):
            pairs = zip(series, plan.sweep[1:], strict=True)
            steps = [(change, arm) for change, arm in pairs if change.difference.is_clear]
            if steps:
                moved = True
                change, arm = max(steps, key=lambda step: abs(step[0].difference.value))
                ends = {"start": plan.sweep[0].label, "end": arm.label}
                yield _changed("varied", change, varied=plan.varied, **ends)
        if not moved:
            yield Finding(
                "note", "unvaried", [], say("find_unvaried", varied=plan.varied).text, 1.0
            )


def _changed(kind: str, change: Change, **fields: str) -> Finding:
    style, shift = styles(change)
    text = say(
        f"find_{kind}",
        what=measure_name(change),
        before=Styled(change.before.value, style),
        after=Styled(change.after.value, style),
        difference=Styled(change.difference, shift),
        **fields,
    ).text
    size = abs(change.difference.value) / (change.before.value if style == "plain" else 1)
    return Finding("note", kind, [change.subject.id] if change.subject else [], text, size)
