"""The sentence for each kind of `Notice`, in the user's language."""

from solvers.notice import Notice
from tiltproof.locale import _
from tiltproof.views.wording import classroom, diagnosis, edits, running, tracing

TEMPLATES = (
    running.TEMPLATES | diagnosis.TEMPLATES | tracing.TEMPLATES | edits.TEMPLATES | classroom.TEMPLATES
)


def worded(notice: Notice) -> str:
    values = {name: worded(value) if isinstance(value, Notice) else value for name, value in notice.values}
    return _(TEMPLATES[notice.kind], **values)
