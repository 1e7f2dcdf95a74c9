"""The parts of a forge's answers that we read. GitHub and Gitea agree on nearly all of them."""

from typing import Annotated, TypeVar

from pydantic import AfterValidator, AliasChoices, AwareDatetime, BaseModel, Field, RootModel, ValidationError

from wheel_operator.clients.forge.transport import Reply
from wheel_operator.core.forge import PullRequest
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

M = TypeVar("M", bound=BaseModel)

_Commit = Annotated[str, Field(pattern=r"^([0-9a-f]{40}|[0-9a-f]{64})?$")]
_Text = Annotated[str, AfterValidator(lambda text: text[:1024])]


def parse(model: type[M], reply: Reply) -> M:
    try:
        return model.model_validate_json(reply.body)
    except ValidationError:
        # The error quotes the body, which may hold a token.
        raise Failure(Reason.FORGE_UNAVAILABLE, "The answer is not that of a forge's API") from None


class Problem(BaseModel):
    message: str = ""


class Installation(BaseModel):
    id: int


class InstallationToken(BaseModel):
    token: str = Field(pattern=r"^[!-~]+$", repr=False)
    expires_at: AwareDatetime


class Repository(BaseModel):
    id: int
    empty: bool = False


class _Target(BaseModel):
    sha: _Commit


class _Ref(BaseModel):
    ref: str
    object: _Target


class Refs(RootModel[list[_Ref]]):
    pass


class _User(BaseModel):
    login: _Text


class _End(BaseModel):
    ref: _Text
    sha: _Commit
    repo: Repository | None = None


class _Pull(BaseModel):
    number: int
    title: _Text
    user: _User | None = None
    head: _End
    base: _End
    draft: bool = False
    html_url: _Text = ""

    def described(self) -> PullRequest:
        head, base = self.head, self.base
        is_inside = head.repo is not None and base.repo is not None and head.repo.id == base.repo.id
        # Gitea lets any reader open a pull request without a fork, by a push to refs/for/. Its head is no branch.
        is_fork = not is_inside or head.ref.startswith("refs/pull/")
        author = self.user.login if self.user else ""
        return PullRequest(
            self.number, self.title, author, head.sha, head.ref, base.ref, is_fork, self.draft, self.html_url
        )


class Pulls(RootModel[list[_Pull]]):
    pass


class _Status(BaseModel):
    context: str
    state: str = Field(validation_alias=AliasChoices("state", "status"))
    description: str | None = None
    target_url: str | None = None


class CombinedStatus(BaseModel):
    statuses: list[_Status] | None
