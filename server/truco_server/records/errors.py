"""What is wrong with a record, in either language."""

from truco_protocol.settings import Setting
from truco_server.rules import Move, RuleError
from truco_server.rules.refusals import EXPLANATIONS
from truco_texts.narration import card_name
from truco_texts.phrasebook import Phrasebook


class BadLine(RuleError):
    pass


class RecordError(Exception):
    def __init__(self, line: int, cause: RuleError) -> None:
        self.line = line
        self._cause = cause
        self.message = self._message(english := Phrasebook("en"))
        super().__init__(self.told(english))

    def told(self, texts: Phrasebook) -> str:
        return texts("record.at_line", line=self.line, message=self._message(texts))

    def _message(self, texts: Phrasebook) -> str:
        values = dict(self._cause.values)
        if isinstance(setting := values.get("setting"), Setting):
            values["choices"] = setting.choices(texts.wording)
        if isinstance(move := values.get("move"), Move):
            name = card_name(texts, move.card) if move.card else move.action.replace("_", " ")
            values["verb"] = texts.first(f"record.verb.{move.action}", "record.verb", move=name)
            reason = values["reason"]
            values["why"] = (
                EXPLANATIONS[reason] if texts.lang == "en" else texts(f"reason.{reason}")
            )
        return texts(f"record.{self._cause.kind}", **values)
