"""The card language's faults and warnings. Each case is TOML, added to the starter set."""

import tomllib

import pytest

import yoriai
from tests.games.therianthrope.helpers import starter_set
from yoriai.core.sets.checking import check_set, check_set_file
from yoriai.core.sets.reading import parse_set_file
from yoriai.games.therianthrope.game import Therianthrope

CARD = '[cards.x]\ncount = 1\nneeds = "seer"\nphases = ["day"]\n'
ROLE = '[roles.x]\ncount = 1\nnature = "human"\n'
ABILITY = 'ability = { phases = ["day"], effect = "divine" }'
TRAP = 'face_down = true\ntriggers = [{ on = "enemy_card", stops = true }]\n'
GAIN = '{ do = "gain" }'
STARTER = Therianthrope.set_file.read_text("utf-8")


def steps(*written):
    return f"{CARD}steps = [{', '.join(f'{{ {step} }}' for step in written)}]"


def trigger(keys, step='do = "gain"'):
    return f"{ROLE}triggers = [{{ {keys}, steps = [{{ {step} }}] }}]"


def either(*options):
    return f'do = "either", options = [{", ".join(options)}]'


def after(first, keys):
    return steps(first, f'do = "gain", {keys}')


def checked(text):
    return check_set_file(Therianthrope, parse_set_file((STARTER + text).encode(), "set"))


def faults_of(text):
    with pytest.raises(yoriai.SetError) as error:
        checked(text)
    return error.value.faults


NESTED = either(GAIN, f"{{ {either(GAIN, GAIN)} }}")
SLIPS = [
    # Cards
    (CARD, "cards.x", "does nothing"),
    (CARD + f"stesp = [{GAIN}]", "stesp", "did you mean steps?"),
    (CARD + f'effect = "spy"\nsteps = [{GAIN}]', "effect", "beside steps"),
    (CARD + 'effect = "transform"', "effect", 'steps = [{ do = "transform"'),
    (CARD + 'effect = "kill"\ntarget = "own"', "target", "belongs to a step"),
    (CARD + f"amount = 2\nsteps = [{GAIN}]", "amount", "belongs to a step"),
    (CARD + 'steps = ["divine"]', "steps[1]", '{ do = "divine" }'),
    (CARD + "steps = []", "steps", "1 to 12 entries"),
    (CARD + 'effect = "spy"\nspeakers = 6', "speakers", "from 1 to 5"),
    (CARD + 'effect = "spy"\nlasts = 2', "lasts", "stays in play"),
    (CARD + f'daily = [{GAIN}]\nlasts = "lief"', "lasts", "did you mean life?"),
    (CARD + f"daily = [{GAIN}]\nlasts = 0", "lasts", "1 to 99, or life, game"),
    (CARD + f'daily = [{GAIN}]\nlies_on = "own"\neffect = "kill"', "effect", 'target = "self"'),
    (CARD + "face_down = true", "face_down", "has none"),
    (CARD + TRAP + "draw = 1", "draw", "only triggers"),
    (CARD + TRAP + "speakers = 1", "speakers", "only triggers"),
    (CARD + TRAP + 'lasts = "life"', "lasts", "only when it fires"),
    (CARD + TRAP.replace('enemy_card"', 'attacked", who = "seer"'), "who", '"anyone"'),
    (CARD.replace("day", "night") + 'effect = "spy"', "moons", "is missing"),
    (CARD.replace('"seer"', '["seer", "fxo"]') + "draw = 1", "needs[2]", "did you mean fox?"),
    (CARD.replace("count = 1", "") + "draw = 1", "count", "is missing"),
    (CARD.replace('"seer"', '"予言者"') + "draw = 1", "needs", "choose from wolf"),
    (CARD + 'effect = ["spy", "kill"]', "effect", "one word in quotes (divine, "),
    (CARD + 'on = "dawn"', "on", "belongs to a trigger"),
    # Steps
    (steps('target = "own"'), "do", "add one word in quotes (divine, "),
    (steps('do = "divin"', 'do = "kill", target = "same", if = { answer = 1 }'), "do", "divine?"),
    (steps('do = "divine", amount = 2'), "amount", "divine takes no amount"),
    (steps('do = "kill", secret = true'), "secret", "kill takes no secret"),
    (steps('do = "survey", who = "wolf"'), "who", "survey takes no who"),
    (steps('do = "disguise", who = "wolf"'), "who", "disguise takes no who"),
    (steps('do = "kill", who = "wolves"'), "who", "did you mean wolf?"),
    (steps('do = "check", is = ["fox", "fox"]'), "is[2]", "listed twice"),
    (steps('do = "gain", target = "dead_own"'), "target", "only these targets: own, enemy"),
    (steps('do = "disguise", target = "enemy"'), "target", "only these targets: own"),
    (steps('do = "spy"', 'do = "kill", target = "same"'), "[2].target", "there is none"),
    (steps('do = "disguise"', 'do = "kill", target = "same"'), "[2].target", "there is none"),
    (steps('do = "kill", target = "self"'), "target", "nobody here"),
    (steps('do = "kill", target = "it"'), "target", "nobody here"),
    (steps('do = "revive", target = "own"'), "target", "for the dead"),
    (steps('do = "shelter", target = "dead_own"'), "target", "for the living"),
    (steps('do = "seance"', 'do = "kill", target = "same"'), "[2].target", "for the living"),
    (steps('do = "kill"', 'do = "execute", target = "same"'), "[2].target", "for the living"),
    (steps('do = "seance", target = "executed", who = "wolf"'), "who", "is not chosen"),
    (steps('do = "seance", target = "executed", times = 2'), "times", "always the same"),
    (steps('do = "draw", times = 11'), "times", "from 1 to 10"),
    (steps('do = "survey", width = 4'), "width", "odd number up to 15"),
    (steps('do = "survey", width = 17'), "width", "odd number up to 15"),
    (steps('do = "transform"'), "into", "is missing"),
    (steps('do = "transform", into = "hunter"'), "into", "hunter guards"),
    (steps(either(GAIN)), "options", "2 to 4 entries"),
    (steps(either(GAIN, GAIN) + ", times = 2"), "times", "either takes no times"),
    (steps(either(GAIN, f"[{{ {NESTED} }}]")), "options[2][1].options[2].options", "2 deep"),
    (steps(either('{ do = "divine" }', '{ do = "kill", target = "same" }')), "target", "is none"),
    # Conditions and answers
    (after('do = "kill"', 'if = { answer = "yes" }'), "if.answer", "no earlier step"),
    (after('do = "kill"', 'amount = "answer"'), "amount", "before it: survey, count"),
    (after('do = "check"', 'amount = "answer"'), "amount", "check answers no number"),
    (after('do = "count", secret = true', 'amount = "answer"'), "amount", "is secret"),
    (after('do = "spy"', "unless = { answer = 1 }"), "unless.answer", "the hand"),
    (after('do = "divine"', 'if = { answer = "wolf" }'), "answer", "choose from human, beast"),
    (after('do = "guess"', "if = { answer = true }"), "answer", "choose from yes, no"),
    (after('do = "seance"', 'if = { answer = ["fox", "beast"] }'), "answer[2]", "never 'beast'"),
    (after('do = "survey"', "if = { answer = 4 }"), "answer", "from 0 to 3"),
    (after('do = "survey"', "if = { answer = { at_least = 4 } }"), "at_least", "from 0 to 3"),
    (
        steps(
            'do = "check", secret = true',
            'do = "check", if = { day = 1 }',
            'do = "gain", if = { answer = "no" }',
        ),
        "[3].if.answer",
        "is secret",
    ),
    (after('do = "check"', 'answer = "yes"'), "answer", "belongs to a condition"),
    (after('do = "check"', 'if = "yes"'), "if", 'if = { answer = "beast" }'),
    (steps('do = "win", if = {}'), "if", "is empty"),
    (steps('do = "win", if = { day = ">= 3" }'), "day", "at_least = 2"),
    (steps('do = "win", if = { day = {} }'), "day", "at_least = 2"),
    (steps('do = "win", if = { day = { at_least = 3, at_most = 2 } }'), "day", "exchange"),
    (steps('do = "win", if = { moon = ["ful"] }'), "moon[1]", "did you mean full?"),
    (steps('do = "win", if = { enemy_hnad = 0 }'), "enemy_hnad", "did you mean enemy_hand?"),
    # Triggers
    (ROLE + 'triggers = [{ on = "dies" }]', "triggers[1]", "does nothing"),
    (ROLE + 'triggers = [{ on = "attacked", stop = true }]', "stop", "did you mean stops?"),
    (trigger('on = "died", last = true', 'do = "revive", target = "it"'), "on", "mean dies?"),
    (trigger('on = "dies", stops = true'), "stops", "attacked, executed, enemy_card"),
    (trigger('on = "dawn", who = "wolf"'), "who", "attacked, executed, divined, dies"),
    (trigger('on = "dies", last = true'), "last", 'who = "wolf"'),
    (trigger('on = "dawn"', 'do = "kill", target = "it"'), "target", "nobody here"),
    (trigger('on = "dies"', 'do = "kill", target = "self"'), "target", "for the living"),
    (trigger('on = "dies", who = "fox"', 'do = "revive", target = "self"'), "target", "the dead"),
    (ROLE + 'triggers = [{ on = "dies", do = "execute" }]', "do", "belongs to a step"),
    # Roles and lies
    (ROLE + "speakers = 3", "speakers", "in its ability"),
    ('[lies]\ndoubter = [{ do = "recover", target = "enemy" }]', "doubter[1]", "for ever"),
    (ROLE + "wounds = 3", "wounds", "guards = true"),
    (ROLE + 'fools = ["seance"]', "fools", "reads_as"),
    (ROLE + 'reads_as = "human"\nfools = ["seance"]', "fools", "human is none"),
    (ROLE + 'reads_as = "human"\nfools = ["spy"]', "fools[1]", "choose from divine"),
    (ROLE + 'speaks_for = "sear"', "speaks_for", "did you mean seer?"),
    (ROLE + ABILITY.replace(" }", ", count = 1 }"), "ability.count", "once a game"),
    (ROLE + ABILITY + "\n" + CARD + "draw = 1", "roles.x.ability", "rename that card"),
    ("".join(ROLE.replace("x", id) + "guards = true\n" for id in "abcd"), "d.guards", "at most 4"),
    ('[lies]\nliar = [{ do = "kill", target = "self" }]', "liar[1].target", "nobody here"),
    ('[lies]\ncards = ["gosip"]', "cards[1]", "did you mean gossip?"),
    (CARD + TRAP + '[lies]\ncards = ["x"]', "lies.cards", "face down"),
]


@pytest.mark.parametrize(("text", "key", "advice"), SLIPS, ids=range(len(SLIPS)))
def test_one_slip_is_one_fault_with_its_likely_fix(text, key, advice):
    (fault,) = faults_of(text)
    assert fault.key.endswith(key)
    assert advice in fault.en
    assert fault.line > STARTER.count("\n")


@pytest.mark.parametrize(
    "text",
    [
        CARD + "draw = 2",
        CARD + 'effect = "damage"',
        CARD.replace("day", "night") + 'effect = "spy"\nonly_moons = ["new"]',
        CARD + 'lies_on = "enemy"\ndaily = [{ do = "divine", target = "self" }]',
        CARD.replace("count = 1", "") + "draw = 1\n[decks.a]\ncards = { x = 7 }\n"
        "[deck_limits]\nmin_size = 7\nmax_size = 30\ncopies = 7",
        steps('do = "divine"', 'do = "gain"', 'do = "revive", target = "same"'),
        steps('do = "kill", target = "executed"', 'do = "revive", target = "same"'),
        steps('do = "spy"', 'do = "count"', 'do = "gain", amount = "answer"'),
        after(either('{ do = "check" }', '{ do = "count" }'), 'if = { answer = ["yes", 2] }'),
        steps(NESTED),
        trigger('on = "dies"', 'do = "revive", target = "self"'),
        trigger('on = "dies", who = "fox", last = true', 'do = "kill", target = "self"'),
        ROLE + "guards = true\nwounds = 3",
        ROLE + 'reads_as = "wolf"\nfools = ["seance", "survey"]',
        ROLE + ABILITY + '\n[lies]\ncards = ["x"]',
    ],
    ids=range(15),
)
def test_what_has_a_meaning_is_taken_without_a_warning(text):
    assert checked(text).warnings == ()


@pytest.mark.parametrize(
    "text", [steps('do = "kill", who = "beast"'), trigger('on = "dies", who = ["beast"]')]
)
def test_a_kind_that_no_role_has_is_refused(text):
    data = tomllib.loads(STARTER + text)
    data["roles"]["fox"]["nature"] = "human"
    with pytest.raises(yoriai.SetError, match="who: no role has the nature beast"):
        check_set(Therianthrope, data, "set")


def test_what_a_released_set_could_say_still_loads():
    absent = "count = 0, nature = 'human', guards = true"
    data = starter_set()
    data["roles"] |= tomllib.loads(
        "human = { count = 1, nature = 'wolf', reads_as = 'human' }\n"
        + "".join(f"{id} = {{ {absent} }}\n" for id in ("a", "b", "c", "anyone", "purge"))
    )
    data["cards"]["purge"] |= {"amount": 3, "needs": "human", "moons": ["new"]}
    found = check_set(Therianthrope, data, "set")
    assert [warning.key for warning in found.warnings] == [
        "cards.purge.moons",
        "cards.purge.amount",
    ]


def test_every_word_and_number_of_the_language_is_folded():
    clean = (
        CARD + 'lasts = 3\nlies_on = "own"\n'
        'triggers = [{ on = "dies", who = ["fox"], steps = [{ do = "survey", is = "wolf" }, '
        '{ do = "gain", amount = "answer", if = { answer = [1], moon = "new", day = 2 } }, '
        '{ do = "check" }, { do = "kill", target = "same", unless = { answer = "no" } }] }]'
    )
    typed = clean.upper().replace("3", '"３"').replace("2", '"2"').replace("[1]", '["１"]')
    assert checked(typed).data == checked(clean).data == tomllib.loads(STARTER + clean)


def test_every_fault_has_its_own_line_in_each_way_of_writing_lists():
    text = f"""{CARD}steps = [
  {{ do = "divine" }},  # [ {{
  {{ do = "either", options = [
    {GAIN},
    [{GAIN}, {{ do = "kil" }}],  # here
  ] }},
]
[[cards.x.triggers]]
on = "dawn"
[[cards.x.triggers.steps]]
do = "gain"
[[cards.x.triggers]]
on = "dusk"
[[cards.x.triggers.steps]]  # here
target = "own"
[[cards.x.triggers.steps]]
do = "gain"
[cards.x.triggers.steps.if]
day = 1
moon = "half"  # here
"""
    lines = enumerate((STARTER + text).splitlines(), 1)
    marked = [number for number, line in lines if line.endswith("# here")]
    assert [fault.line for fault in faults_of(text)] == marked


def many(count, text):
    return "".join(text.replace(".x]", f".x{index}]") + "\n" for index in range(count))


@pytest.mark.parametrize(
    ("written", "most", "advice"),
    [
        (
            lambda n: ROLE + ABILITY + "\n" + many(n, CARD + "draw = 1"),
            42,
            "61 cards and abilities",
        ),
        (lambda n: many(n, steps(*['do = "gain", times = 10'] * 10)), 9, "1017 steps"),
    ],
)
def test_a_total_is_taken_up_to_its_limit(written, most, advice):
    checked(written(most))
    (fault,) = faults_of(written(most + 1))
    assert advice in fault.en


def test_roles_have_sixty_triggers_together():
    five = ", ".join([f'{{ on = "day", steps = [{GAIN}] }}'] * 5)
    sixty = many(10, f"{ROLE}dies_when_divined = true\ndaily = [{GAIN}]\ntriggers = [{five}]")
    checked(sixty)
    (fault,) = faults_of(f"{sixty}{ROLE}daily = [{GAIN}]")
    assert "61 triggers" in fault.en


ABSENT = ROLE.replace("count = 1", "count = 0").replace("x", "y")
NEEDS_ABSENT = ABSENT + CARD.replace("seer", "y") + 'effect = "spy"\n'


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (NEEDS_ABSENT, ["cards.x.needs"]),
        (NEEDS_ABSENT.replace('"y"', '["y", "fox"]'), []),
        (NEEDS_ABSENT + "[lies]", []),
        (NEEDS_ABSENT + '[lies]\ncards = ["purge"]', ["cards.x.needs"]),
        (NEEDS_ABSENT + trigger('on = "day"', 'do = "transform", into = "y"'), []),
        (NEEDS_ABSENT + "speakers = 1\n" + ROLE + 'speaks_for = "y"', []),
        (NEEDS_ABSENT + ROLE + 'speaks_for = "y"', ["cards.x.needs", "roles.x.speaks_for"]),
        (ABSENT + ABILITY, ["roles.y.ability"]),
        (steps('do = "check", who = "wolf"'), ["cards.x.steps[1].who"]),
        (steps('do = "check", who = "beastfolk"'), []),
        ('[lies]\nliar = [{ do = "damage" }]', ["lies.liar[1]"]),
        ('[lies]\nliar = [{ do = "damage", target = "enemy" }]', []),
        (steps('do = "win", if = { enemy_resolve = { at_least = 11 } }'), ["cards.x.steps[1].if"]),
        (
            CARD.replace("day", "night")
            + 'moons = ["new"]\nonly_moons = ["full"]\nsteps = [{ do = "extra_execution" }]',
            ["cards.x.moons", "cards.x.steps[1]"],
        ),
    ],
    ids=range(14),
)
def test_a_warning_is_given_only_when_it_is_sure(text, keys):
    assert [warning.key for warning in checked(text).warnings] == keys


@pytest.mark.parametrize(
    ("seer", "warned"),
    [
        ("", ["cards.purge.count"]),
        ('daily = [{ do = "draw" }]', ["cards.purge.cost"]),
        (f'daily = [{{ do = "search" }}, {GAIN}]', []),
        ('ability = { phases = ["day"], effect = "gain", amount = 3, draw = 1 }', []),
    ],
)
def test_roles_too_can_bring_the_cards_and_resolve_that_a_card_needs(seer, warned):
    data = starter_set() | {"hand": 0, "draw": 0}
    data["cards"] = {"purge": data["cards"]["purge"]}
    data["roles"]["seer"] |= tomllib.loads(seer)
    assert [warning.key for warning in check_set(Therianthrope, data, "set").warnings] == warned
