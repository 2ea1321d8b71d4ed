"""Good data with one part removed or replaced, which gets deeper into a reader than noise does."""

import copy

from hypothesis import strategies as st

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=4,
)


@st.composite
def mangled(draw, good):
    data = holder = copy.deepcopy(good)
    while True:
        key = draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 3))):
            break
        holder = holder[key]
    if draw(st.integers(0, 3)):
        holder[key] = draw(ANYTHING | st.integers(-1, 40))
    else:
        del holder[key]
    return data
