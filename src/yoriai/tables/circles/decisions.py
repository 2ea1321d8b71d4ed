"""What an organiser asks for, with what each request does and what the log then says."""

from collections.abc import Iterator

from msgspec import Struct

from yoriai.tables import limits
from yoriai.tables.circles.charter import Act, Charter, Deed, Member, Membership, Season
from yoriai.tables.identity import clean_name, new_id
from yoriai.tables.refusal import Refusal

_OF_STATUS: dict[Membership, Deed] = {
    "member": "readmitted",
    "removed": "removed",
    "barred": "barred",
}


class CircleChange(Struct):
    name: str | None = None
    roster: bool | None = None
    new_invitation: bool = False
    season: str | None = None
    """The name of one that begins now."""

    def apply(self, charter: Charter, by: str, now: float) -> Iterator[Act]:
        """All but the name itself, which is not the charter's."""
        if self.name is not None:
            yield Act("circle_renamed", now, by, text=clean_name(self.name))
        if self.roster is not None and self.roster != charter.roster:
            charter.roster = self.roster
            charter.revision += 1
            yield Act("roster_on" if self.roster else "roster_off", now, by)
        if self.new_invitation:
            charter.invitation = new_id()
            yield Act("new_invitation", now, by)
        # A request that is sent twice begins one season.
        if (
            self.season is not None
            and (name := clean_name(self.season)) != charter.seasons[-1].name
        ):
            if len(charter.seasons) >= limits.SEASONS:
                raise Refusal(409, "circle_full", f"a circle has at most {limits.SEASONS} seasons")
            charter.seasons.append(Season(name, max(now, charter.seasons[-1].began)))
            yield Act("season", now, by, text=name)


class MemberChange(Struct):
    name: str | None = None
    organiser: bool | None = None
    status: Membership | None = None
    into: str | None = None
    """The member into whom this one is merged."""

    def apply(self, charter: Charter, member: Member, by: str, now: float) -> Iterator[Act]:
        was_organiser = member.organiser
        if self.name is not None and self.name != member.name:
            member.name = charter.free_name(self.name, member)
            yield Act("renamed", now, by, member.id)
        if self.status is not None and self.status != member.status:
            charter.set_status(member, self.status, now)
            yield Act(_OF_STATUS[self.status], now, by, member.id)
        if self.organiser is not None and self.organiser != member.organiser and member.present:
            member.organiser = self.organiser
            yield Act("appointed" if self.organiser else "dismissed", now, by, member.id)
        if self.into is not None:
            charter.merge(member, into := charter.member(self.into))
            yield Act("merged", now, by, member.id, into.id)
        if was_organiser and not member.organiser:
            charter.passes = {}  # They may have made any of these.
        charter.require_someone_in_charge()
