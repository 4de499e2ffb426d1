"""JSON files as a careless edit or a bad disk leaves them."""

import json
from pathlib import Path

from hypothesis import strategies as st

SAMPLES = Path(__file__).parent.parent / "samples"

_VALUES = st.one_of(
    st.sampled_from(
        [None, True, False, -1, 0, 1, 2, 10**30, 0.5, "", "A", "\ud800", [], {}, [0], {"0": "A"}]
    ),
    st.integers(),
    st.text(max_size=12),
)


def _slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _slots(value[key])


@st.composite
def mutated(draw, data):
    edit = draw(st.sampled_from(["bytes", "replace", "copy", "delete"]))
    if edit == "bytes":
        place = draw(st.integers(0, len(data)))
        return data[:place] + draw(st.binary(max_size=4)) + data[place + draw(st.integers(0, 4)) :]
    document = json.loads(data)
    slots = list(_slots(document))
    places = st.integers(0, len(slots) - 1)
    holder, key = slots[draw(places)]
    if edit == "delete":
        del holder[key]
    elif edit == "replace":
        holder[key] = draw(_VALUES)
    else:
        source, name = slots[draw(places)]
        holder[key] = json.loads(json.dumps(source[name]))
    return json.dumps(document).encode()
