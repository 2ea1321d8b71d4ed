"""A line on why a move is good, from what its seat knows. The page names the target itself."""

from yoriai.core.data import Json, Text
from yoriai.games.therianthrope.codes import HUMAN, WOLF
from yoriai.games.therianthrope.components import Card, Components
from yoriai.games.therianthrope.odds import Odds

_TELLING = 0.05


def explain(parts: Components, seen: Json, own: Odds, foe: Odds, move: str) -> Text:
    """`seen` is the mover's village in its view, and `own` what the enemy can tell of it."""
    match move.split():
        case ["assign", _]:
            return Text(
                en="A random arrangement gives the enemy no pattern to read.",
                ja="でたらめに並べれば、相手に癖を読まれません。",
            )
        case ["swap" | "keep"]:
            return Text(
                en="Toss a coin: the disguise works only if the enemy cannot guess your choice.",
                ja="入れ替えるかどうかは五分五分で決めると、相手に読まれません。",
            )
        case ["done"]:
            return Text(
                en=f"Keep your hand and your {seen['resolve']} resolve for a better moment.",
                ja=f"手札と決定力{seen['resolve']}は、もっとよい場面に取っておきます。",
            )
        case ["play", card, *targets]:
            return _card(parts, parts.card_by_id[card], list(map(int, targets)), seen, foe)
        case [verb, "none"]:
            return _passing(verb)
        case ["execute", target]:
            return _suspect(int(target), foe)
        case ["attack", target]:
            return _prey(int(target), foe, seen["toughen"])
    verb, target = move.split()
    chance = _percent(own.of_nature(WOLF)[int(target) - 1])
    if verb == "guard":
        return Text(
            en=f"The enemy puts this character at {chance} to be a wolf, and may attack there.",
            ja=f"相手から見てこの人が人狼の確率は{chance}で、襲撃されるかもしれません。",
        )
    return Text(
        en=f"Give up this wolf, whom the enemy already suspects at {chance}.",
        ja=f"すでに相手から{chance}の確率で疑われている、この人狼を手放します。",
    )


def explain_read(exact: Odds, read: Odds, move: str) -> Text | None:
    """The reason for a blow at a character whom the enemy's tells make a likelier wolf."""
    verb, _, target = move.partition(" ")
    if verb not in ("execute", "attack") or target == "none":
        return None
    known, guess = (odds.of_nature(WOLF)[int(target) - 1] for odds in (exact, read))
    if guess < known + _TELLING:
        return None
    return Text(
        en=f"The enemy's cards point here: about {_percent(guess)} to be a wolf, "
        f"against {_percent(known)} on the facts alone.",
        ja=f"相手のカードの使い方から読むと、人狼の見込みは約{_percent(guess)}です"
        f"（事実だけなら{_percent(known)}）。",
    )


def _card(parts: Components, card: Card, targets: list[int], seen: Json, foe: Odds) -> Text:
    if card.effect.targets.own and all(
        parts.role_by_id[seen["roles"][target - 1]].nature != WOLF for target in targets
    ):
        return Text(
            en=f"A bluff: the enemy may take {card.name['en']} to be protecting a wolf.",
            ja=f"ブラフです。「{card.name['ja']}」で人狼をかばったと相手に思わせます。",
        )
    en = f"{card.name['en']} {card.effect.hint['en'].format(amount=card.amount)}"
    ja = f"「{card.name['ja']}」で{card.effect.hint['ja'].format(amount=card.amount)}"
    if targets and not card.effect.targets.own:
        chance = _percent(foe.of_nature(WOLF)[targets[0] - 1])
        en += f", whose chance of being a wolf is {chance}"
        ja += f"（この人が人狼の確率は{chance}）"
    if card.draw:
        return Text(en=f"{en}; then draw {card.draw}.", ja=f"{ja}。さらに{card.draw}枚引きます。")
    return Text(en=f"{en}.", ja=f"{ja}。")


def _passing(verb: str) -> Text:
    if verb == "attack":
        return Text(
            en="Without an attack you risk no damage tonight.",
            ja="襲撃しなければ、自分からダメージを受けることはありません。",
        )
    if verb == "guard":
        return Text(en="No guard means no wound.", ja="護衛しなければ、狩人は傷つきません。")
    return Text(en="There is nobody to choose.", ja="選べるキャラクターがいません。")


def _suspect(target: int, foe: Odds) -> Text:
    chance = foe.of_nature(WOLF)[target - 1]
    if chance == 1.0:
        return Text(en="This character is surely a wolf.", ja="この人は間違いなく人狼です。")
    return Text(
        en=f"This character is a wolf with a chance of {_percent(chance)}.",
        ja=f"この人が人狼の確率は{_percent(chance)}です。",
    )


def _prey(target: int, foe: Odds, toughen: bool) -> Text:
    wolf, human = (_percent(foe.of_nature(nature)[target - 1]) for nature in (WOLF, HUMAN))
    en, ja = ("only the enemy", "相手だけ") if toughen else ("both sides", "双方")
    return Text(
        en=f"Unless guarded, this character dies as a human ({human}) "
        f"or is unmasked as a wolf, which damages {en} ({wolf}).",
        ja=f"護衛がなければ、この人は{human}の確率で人間として倒れ、"
        f"{wolf}の確率で人狼と分かって{ja}にダメージが入ります。",
    )


def _percent(chance: float) -> str:
    """Never 0% or 100% for what is not certain."""
    rounded = round(100 * chance)
    return f"{min(max(rounded, 1), 99) if 0.0 < chance < 1.0 else rounded}%"
