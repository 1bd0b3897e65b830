from core.engine.amounts import VP, Unit, in_words, thing

SHEEP = Unit("sheep", "a sheep", "sheep")


def test_amounts_of_a_unit_add_up_in_the_order_of_first_mention():
    assert in_words([SHEEP(), VP(2), SHEEP(2)]) == "3 sheep and 2 VP"
    assert in_words([SHEEP(), VP(0)]) == "a sheep"


def test_a_thing_without_a_plural_is_counted_in_times():
    assert in_words([thing("action", "another action")] * 2) == "another action twice"
