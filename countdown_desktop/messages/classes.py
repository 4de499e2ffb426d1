"""Class lists, and what an import of names took and left."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "no_such_class": QT_TRANSLATE_NOOP("messages", "there is no class list called {name}"),
    "class_empty": QT_TRANSLATE_NOOP("messages", "the list has no names; put one on each line"),
    "class_too_large": QT_TRANSLATE_NOOP("messages", "a class list can have at most {most} names"),
    "class_too_small": QT_TRANSLATE_NOOP("messages", "teams need at least {fewest} people"),
    "names_count": QT_TRANSLATE_NOOP("messages", "names: {count}"),
    "names_empty": QT_TRANSLATE_NOOP("messages", "{path} has no names; put one on each line"),
    "names_unusable": QT_TRANSLATE_NOOP("messages", "{path} has no names; on line {line}, {cause}"),
    "names_not_a_name": QT_TRANSLATE_NOOP("messages", "not a name"),
    "names_other_class": QT_TRANSLATE_NOOP("messages", "part of another class"),
    "names_repeated": QT_TRANSLATE_NOOP("messages", "{name} is on the list more than once, and each is kept"),
    "names_or_not": QT_TRANSLATE_NOOP(
        "messages", "column {column} (“{text}”) could hold more names, or something else"
    ),
    "names_apart": QT_TRANSLATE_NOOP(
        "messages", "“{name}” was taken as a name; if it is a title, put the heading “name” above the names"
    ),
    "names_joined": QT_TRANSLATE_NOOP(
        "messages",
        "the two cells of each row were joined into one name; "
        "to put the first name first, head the columns “first name” and “surname”",
    ),
}
