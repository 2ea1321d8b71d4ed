"""What a circle's organisers have decided: its members, its seasons, and its voided games.

A member is a row, to which player keys belong. Restoring and merging move keys between rows. They
never show a key, and no table asks whose row one is in once its game has begun.
"""

from bisect import bisect_right
from typing import Literal

from msgspec import Struct, field

from yoriai.tables import limits
from yoriai.tables.identity import clean_name, digest, new_id, unlike
from yoriai.tables.refusal import Refusal

Membership = Literal["member", "removed", "barred"]
Deed = Literal[
    "joined", "restored", "renamed", "merged", "removed", "barred", "readmitted", "appointed",
    "dismissed", "roster_on", "roster_off", "new_invitation", "restoring_link", "organisers_link",
    "season", "circle_renamed", "voided", "unvoided", "set_added", "set_removed", "contest_made",
    "contest_ended", "withdrawn",
]  # fmt: skip


class Act(Struct, omit_defaults=True):
    """A line of the circle's log. It holds members' ids, so that erasing a name erases it here."""

    deed: Deed
    time: float
    by: str | None = None
    """None for the server's owner."""
    member: str | None = None
    other: str | None = None
    text: str = ""
    table: str | None = None


class Member(Struct):
    id: str
    name: str
    keys: list[str]
    """The digests of the player keys that act as this member."""
    former_keys: list[str] = []
    """Their games are still this member's."""
    organiser: bool = False
    status: Membership = "member"
    left: float | None = None
    merged_into: str | None = None
    """Such a row is kept only for the log and for contests."""

    @property
    def present(self) -> bool:
        return self.status == "member" and self.merged_into is None


class Pass(Struct):
    """A link that works once: to become this member, or with none an organiser."""

    member: str | None
    expires: float


class Season(Struct):
    name: str
    began: float


class Charter(Struct):
    revision: int = 0
    """Rises with each change that may change the standings."""
    roster: bool = False
    invitation: str = field(default_factory=new_id)
    members: dict[str, Member] = {}
    passes: dict[str, Pass] = {}
    """By the digests of their codes."""
    seasons: list[Season] = field(default_factory=lambda: [Season("", 0.0)])
    voided: dict[str, str] = {}
    """By table, the reason that was given."""

    def season_at(self, time: float) -> int:
        return bisect_right(self.seasons, time, key=lambda season: season.began) - 1

    def by_key(self) -> dict[str, Member]:
        return {key: it for it in self.members.values() for key in (*it.keys, *it.former_keys)}

    def acting(self, player: str | None) -> Member | None:
        return next((it for it in self.members.values() if player in it.keys and it.present), None)

    def require_member(self, player: str | None) -> Member:
        if member := self.acting(player):
            return member
        raise Refusal(403, "not_member", "this is for the circle's members")

    def require_organiser(self, player: str | None) -> Member:
        if (member := self.acting(player)) and member.organiser:
            return member
        raise Refusal(403, "not_organiser", "only the circle's organisers can do this")

    def member(self, id: str) -> Member:
        """Or the one into whom they were merged."""
        if id not in self.members:
            raise Refusal(404, "no_member", "the circle has no such member")
        into = self.members[id].merged_into
        return self.member(into) if into else self.members[id]

    def free_name(self, name: str, own: Member | None = None) -> str:
        others = (it.name for it in self.members.values() if it is not own and it.present)
        if unlike(name := clean_name(name), others) != name:
            raise Refusal(409, "name_taken", "a member has that name; choose one that differs")
        return name

    def enrol(self, player: str, name: str) -> Member:
        """One who was removed gets their own row back."""
        member = self.by_key().get(player)
        if member and (member.status == "barred" or player not in member.keys):
            raise Refusal(403, "barred", "this player cannot join; ask an organiser")
        if member is None:
            if len(self.members) >= limits.MEMBERS:
                raise Refusal(409, "circle_full", f"a circle has at most {limits.MEMBERS} members")
            member = Member(new_id(), self.free_name(name), [player])
            self.members[member.id] = member
        elif not member.present:
            member.name, member.status, member.left = self.free_name(name), "member", None
            self.revision += 1
        return member

    def set_status(self, member: Member, status: Membership, now: float) -> None:
        if status == "member":
            member.name, member.left = self.free_name(member.name, member), None
        else:
            member.organiser, member.left = False, member.left or now
            self._withdraw_passes(member)
        member.status = status
        self.revision += 1

    def merge(self, member: Member, into: Member) -> None:
        if member is into or not into.present:
            raise Refusal(422, "no_member", "a row is merged into that of another present member")
        if member.present:
            into.keys += member.keys
        else:
            into.former_keys += member.keys
        into.former_keys += member.former_keys
        into.organiser |= member.organiser
        member.keys, member.former_keys, member.organiser = [], [], False
        member.merged_into = into.id
        self._withdraw_passes(member)
        self.revision += 1

    def require_someone_in_charge(self) -> None:
        if not any(member.organiser for member in self.members.values()):
            raise Refusal(409, "last_organiser", "appoint another organiser first")

    def issue(self, member: Member | None, now: float) -> str:
        """The code of a new pass, in place of any earlier one for the same."""
        self._withdraw_passes(member)
        code = new_id()
        self.passes[digest(code)] = Pass(member.id if member else None, now + limits.PASS_SECONDS)
        return code

    def pass_for(self, code: str, now: float) -> Pass | None:
        """None for the invitation."""
        if self.roster and digest(code) == digest(self.invitation):
            return None
        found = self.passes.get(digest(code))
        if found is None or found.expires < now:
            raise Refusal(404, "no_pass", "this link was used, replaced or has expired")
        return found

    def redeem(self, code: str, player: str, name: str, now: float) -> list[Act]:
        found, known = self.pass_for(code, now), self.acting(player)
        acts = []
        if found and found.member:
            member = self._restore(self.member(found.member), player)
            acts.append(Act("restored", now, member.id))
        else:
            member = self.enrol(player, name)
            acts += [] if known else [Act("joined", now, member.id)]
        if found and not found.member and not member.organiser:
            member.organiser = True
            acts.append(Act("appointed", now, member=member.id))
        self.passes.pop(digest(code), None)
        return acts

    def _restore(self, member: Member, player: str) -> Member:
        """Whoever has the lost phone is no longer this member."""
        if self.by_key().get(player, member) is not member:
            raise Refusal(409, "other_member", "this browser is another member's; ask for a merge")
        member.former_keys = [key for key in (*member.former_keys, *member.keys) if key != player]
        member.keys = [player]
        return member

    def _withdraw_passes(self, member: Member | None) -> None:
        id = member.id if member else None
        self.passes = {code: each for code, each in self.passes.items() if each.member != id}
