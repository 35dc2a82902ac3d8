"""A table's settings, in words."""

from collections.abc import Iterable

from truco_protocol.settings import SETTINGS, HouseRules, written
from truco_texts.phrasebook import Phrasebook


def summaries(texts: Phrasebook, settings: HouseRules, names: Iterable[str]) -> list[str]:
    return [words for name in names if (words := setting_summary(texts, settings, name))]


def departures_text(texts: Phrasebook, rules: HouseRules) -> str:
    """Empty for the usual rules."""
    return " · ".join(summaries(texts, rules, rules.departures()))


def setting_summary(texts: Phrasebook, settings: HouseRules, name: str) -> str:
    """Empty for one that makes no difference here, or whose default goes without saying."""
    setting, value = SETTINGS[name], getattr(settings, name)
    if not settings.matters(name):
        return ""
    keys = [f"summary.{name}.{written(value)}"]
    if setting.headline or value != setting.default:
        keys.append(f"summary.{name}")
    return texts.first(*keys, value=value)


def setting_value(texts: Phrasebook, settings: HouseRules, name: str) -> str:
    """As a form shows it."""
    value = getattr(settings, name)
    if isinstance(value, bool):
        return texts(f"common.{written(value)}")
    keys = f"setting.{name}.{value}", f"summary.{name}.{value}", f"setting.{name}.value"
    return texts.first(*keys, otherwise=str(value), value=value)
