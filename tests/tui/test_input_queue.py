"""Keys typed ahead, on screens of stock widgets."""

from textual.screen import ModalScreen, Screen
from textual.widgets import DataTable, Input, OptionList

from tests.tui.driver import app_for, play


class Name(ModalScreen):
    BINDINGS = (("escape", "dismiss"),)

    def compose(self):
        yield Input()

    def on_input_submitted(self, event):
        self.dismiss(event.value)


class Form(Screen):
    BINDINGS = (("t", "to_table"),)

    def __init__(self):
        super().__init__()
        self.answers = []

    def compose(self):
        yield OptionList("first", "second", "third")
        yield DataTable(id="table", cursor_type="row")

    def on_mount(self):
        self.query_one(DataTable).add_column("number")
        self.query_one(DataTable).add_rows([("one",), ("two",), ("three",)])

    def action_to_table(self):
        self.query_one(DataTable).focus()

    def on_option_list_option_selected(self, event):
        self.answers.append(event.option.prompt)
        self.app.push_screen(Name(), self.answers.append)

    def on_data_table_row_selected(self, event):
        self.answers.append(event.cursor_row)
        self.query_one(OptionList).focus()


def answers_to(*packets):
    async def story(driver):
        form = Form()
        driver.app.push_screen(form)
        await driver.send(*packets)
        return form.answers

    return play(app_for(), story)


def test_each_key_meets_the_screen_and_the_focus_that_the_last_one_left():
    keys = "\x1b[B\rtot\x7fm\x1b[Ha\r" + "t\x1b[B\x1b[B\r" + "\x1b[B\r\x1b\x1b[H\rt\r"
    assert answers_to(keys) == ["second", "atom", 2, "third", None, "first", "t"]


def test_a_paste_takes_its_turn_among_the_keys_and_only_a_text_field_takes_it():
    paste = "\x1b[200~Aliénor\rt\r\x1b[201~"
    assert answers_to(f"{paste}\r1{paste}2\r") == ["first", "1Aliénor2"]
