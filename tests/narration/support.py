from goose_tui.i18n.messages import ENGLISH
from goose_tui.narration.sheet import sheet_lines


def sheet(rules):
    return " ".join(" ".join(sheet_lines(rules, ENGLISH)).split())
