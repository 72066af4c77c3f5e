"""A live class from the projector to the mark book, with devices but with no network."""

import json
import re
from dataclasses import replace
from datetime import date

import pytest
from devices import Device, straight_to
from driving import buttons, click, fill, markup, pick, press, table_cells, text
from hypothesis import given
from hypothesis import strategies as st
from pupils import class_of
from rooms import in_tab, projected, store

from classroom.common.errors import ClassroomError
from classroom.exercises.questions.polls import PERCENTAGE, PROBABILITY, Guess
from classroom.lessons import COURSE
from classroom.school.classlists.classes import classes
from classroom.school.erasing import Erasure
from classroom.school.live import progress
from classroom.school.live.messages import read_message
from classroom.school.live.receiving import LiveClasses
from classroom.school.live.session import SESSION, secret_of
from classroom.school.live.sharing import Sharing, change_sharing, read_sharing
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.handins import read_pile
from classroom.school.tallies import MOST_FROM_A_DEVICE, TALLIES, Tallies, Trial
from classroom.store import files
from classroom.widgets.live.teachers_view import TeachersView

PUPILS = [("Ann Lee", 1), ("Bo Day", 3), ("Sam Roy", 2), ("Sam Fox", 1)]
WI_FI = {"http://10.1.2.3:8642/": "Wi-Fi"}


class Lesson:
    """A projector's window, and the server's side of its live class."""

    def __init__(self, title="7B", lesson="chance-of-a-try", window="projector"):
        self.title, self.lesson, self.window, self.screen = title, lesson, window, None
        self.reload()
        self.start()

    def reload(self):
        context = in_tab(self.window, self.title)
        self.context = replace(context, window=replace(context.window, projector=True))
        self.view, self.screens = projected(self.lesson, self.context), {}
        fill(self.view, "Screen", "1: : ")

    def start(self):
        press(self.view, "Live")
        change_sharing(self.context.window.server, lambda it: replace(it, addresses=WI_FI))
        self.secret = re.search(r"8642/(\w+)", text(self.view))[1]
        self.restart_server()

    def restart_server(self):
        self.server = LiveClasses(in_tab("server"), files.home())

    def turn_to(self, name):
        if name not in self.screens:
            self.screens[name] = self.view.show(name)
        own = re.search(r"dc-screen-(\d+)", " ".join(self.screens[name]._dom_classes))[1]
        fill(self.view, "Screen", f"2: {own}: {own}")
        self.screen = self.screens[name]
        return self.screen

    def join(self, name, number=None):
        device = Device(straight_to(lambda: self.server, self.secret), name, number)
        device.sync()
        return device

    @property
    def shown(self):
        self.context.store.poll()
        return text(self.screen)

    def her_view(self):
        key = next(it for it in store().keys(SESSION) if secret_of(it) == self.secret)
        view = TeachersView(in_tab(f"hers-{len(self.screens)}-{id(self.server)}"), key)
        if "Show it" in buttons(view):
            assert "Ann" not in text(view)
            press(view, "Show it")
        return view

    def marks(self):
        self.server.close()
        books = ClassBook(in_tab("marks"), self.title).books()
        return [(it.name, it.sheet.level, it.marks) for book in books for it in book.counted]


@pytest.fixture
def live():
    classes(store()).add("7B", class_of(PUPILS))
    return Lesson()


def full_marks(device, questions):
    return sum(part.marks for it in device.work.sheet.questions[:questions] for part in it.parts)


def test_nothing_is_shared_until_she_presses_live():
    view = projected("3", context := in_tab("lab"))
    assert "Live" not in buttons(view) and read_sharing(context.window.server) == Sharing()


def test_guesses_wait_for_reveal_and_have_no_names_unless_she_asks(live):
    screen = live.turn_to("guess")
    for name, guesses in {"Ann Lee": ["9", "4"], "Bo Day": ["4"], "<i>Zed": ["12.0"]}.items():
        device = live.join(name)
        for guess in guesses:
            device.answer(guess)
        device.sync()
    nonsense = live.join("Sam Roy").answer("37").answer("lots")
    nonsense.sync()
    assert nonsense.refusals == ["Type a whole number from 0 to 36."] * 2 and not nonsense.outbox
    assert "3 of 4 have answered" in live.shown and "dot plot" not in markup(screen)
    assert click(screen)
    assert "A dot plot. 4: 2; 12: 1" in markup(screen) and markup(screen).count("dc-dot") == 3
    assert "Ann" not in markup(screen) + markup(live.view)
    press(live.view, "Show names")
    assert "4 Ann Lee 4 Bo Day 12 <i>Zed" in live.shown and "<i>Zed" not in markup(screen)
    live.turn_to("words")
    live.turn_to("guess")
    assert "Ann" not in live.shown


@pytest.mark.parametrize(
    ("poll", "typed", "read"),
    [
        (PROBABILITY, "1/4", "0.25"),
        (PROBABILITY, "30%", "0.3"),
        (PROBABILITY, "0,2", "0.2"),
        (PERCENTAGE, "60", "60%"),
        (PERCENTAGE, "0.5 %", "0.5%"),
        (PERCENTAGE, "3 in 5", "60%"),
        (Guess(0, 36), " ６ tries", "6"),
        (Guess(0, 100), "100", "100"),
        (Guess(0, 100), "0", "0"),
    ],
)
def test_a_guess_is_read_as_pupils_write_it(poll, typed, read):
    assert poll.tidy(typed) == read


def test_a_hinge_questions_answer_is_not_sent_before_reveal(live):
    screen = live.turn_to("hinge")
    ann, bo, late = live.join("Ann Lee"), live.join("Bo Day"), live.join("Sam Roy")
    sent = json.dumps([ann.asks, ann.answer("B").sync(), bo.answer("A").answer("D").sync()])
    assert not re.search("is right|branch|route|Bo Day|Ann Lee|Sam", sent)
    assert ann.reply["mine"] == {"text": "B", "right": ""}
    assert "2 of 3 have answered" in live.shown and "branch" not in live.shown
    press(screen, "Reveal")
    # 2/3 + 1/3 × 3/5 is 13/15, and B adds 2/3 to 3/5.
    votes = r"B 19 / 15 1 Left out the first branches .* D 13 / 15 1 ✓ Right"
    assert re.search(votes, live.shown) and ann.sync()["mine"]["right"] == "D"
    live.turn_to("words")
    ann.answer("D").sync(), late.answer("D").sync()
    live.turn_to("hinge")
    assert re.search(votes, live.shown)
    assert "D: right (after Reveal)" in table_cells(live.her_view()).values()


def test_a_pupil_on_two_devices_votes_once(live):
    live.turn_to("hinge")
    live.join("Ann Lee").answer("A").sync(), live.join("ann lee").answer("B").sync()
    assert "1 of 1 have answered" in live.shown
    assert "On two devices." in table_cells(live.her_view()).values()


def test_trials_join_typed_tallies_and_none_is_counted_twice(live):
    screen = live.turn_to("tally")
    ann, bo = live.join("Ann Lee").roll(36), live.join("Bo Day").roll(20)
    lost_reply = ann.message().encode()
    ann.post(ann.token, lost_reply)
    live.restart_server()
    ann.sync(), bo.sync(), ann.post(ann.token, lost_reply)
    fill(screen, "Tries: a line", "Cy and Di: 5")
    hits = sum(ann.rolled) + sum(bo.rolled) + 5
    assert f"The whole class: {hits} out of 92" in live.shown
    assert ann.reply["mine"]["trials"] == 36 and "Ann" not in markup(screen)
    assert "1/9" not in json.dumps(ann.asks) + live.shown
    press(screen, "Clear")
    ann.post(ann.token, lost_reply)
    assert "whole class" not in live.shown and ann.sync()["mine"]["trials"] == 0
    press(screen, "Undo")
    press(live.view, "Stop")
    live.turn_to("our-dice")
    assert f"The whole class: {hits} out of 92" in live.shown


@given(st.permutations([*range(6), 0, 3]))
def test_trials_and_their_undoing_can_come_in_any_order(order):
    sent = [Trial("ann", f"t{n}", hit=n < 2) for n in range(4)] + [Trial("bo", "t0", hit=True)]
    sent.append(Trial("ann", "t1", hit=True, out="undone"))
    tallies = Tallies("", "36")
    for place in order:
        tallies = tallies.with_trials([sent[place]])
    assert {it: its[1:] for it, its in tallies.by_device.items()} == {"ann": (1, 3), "bo": (1, 1)}


def test_one_device_cannot_fill_the_pool(live):
    live.turn_to("tally")
    ann = live.join("Ann Lee").roll(MOST_FROM_A_DEVICE + 50)
    while ann.outbox:
        ann.sync()
    assert (ann.reply["mine"]["trials"], ann.reply["mine"]["room"]) == (MOST_FROM_A_DEVICE, 0)


def test_she_removes_a_silly_result_or_a_pupil_and_can_put_either_back(live):
    live.turn_to("tally")
    ann, silly = live.join("Ann Lee").roll(10), live.join("Aaron Silly")
    for n in range(30):
        silly.add(trial=f"t{n}", hit=True)
    ann.sync(), silly.sync()
    hers = live.her_view()
    assert hers._table._table._cells[f"{silly.id} 0"] == ("30 out of 30", "note")
    for label in ("Remove result", "Remove pupil"):
        pick(hers, label)
        assert "out of 10," in live.shown
        assert silly.sync()["state"] == ("removed" if "pupil" in label else "on")
        pick(hers, "Put back")
        assert "out of 40," in live.shown


def test_while_devices_are_paused_their_results_wait(live):
    live.turn_to("tally")
    ann = live.join("Ann Lee").roll(3)
    press(live.view, "Pause devices")
    assert ann.sync()["state"] == "paused" and len(ann.outbox) == 3
    press(live.her_view(), "Carry on")
    assert ann.sync()["mine"]["trials"] == 3


def test_practice_opens_at_each_level_and_goes_into_the_book_once(live, home):
    live.turn_to("method")
    ann, bo, sam = (live.join(it).open_sheet() for it in ("ann lee", "Day, Bo", "Sam"))
    assert [it.work.sheet.level for it in (ann, bo, sam)] == [1, 3, 2]
    for questions in (1, 2, 3):
        stale = ann.message().encode()
        ann.solve(questions).sync(), bo.solve(1).sync(), sam.solve(2).sync()
        ann.post(ann.token, stale)
        live.marks()
    expected = [("Ann Lee", 1, full_marks(ann, 3)), ("Bo Day", 3, full_marks(bo, 1))]
    assert live.marks() == expected
    hers = live.her_view()
    assert "Sam has joined. Who is it?" in text(hers)
    press(hers, "Sam Roy")
    expected.append(("Sam Roy", 2, full_marks(sam, 2)))
    live.restart_server()
    book = ClassBook(in_tab("marks"), "7B")
    assert live.marks() == expected and len(book.assignments()[0].submissions) == 3
    book.add(read_pile(COURSE, home / "handed-in"), "The same work, handed in")
    assert live.marks() == expected


def test_a_removed_pupils_work_leaves_the_book(live):
    live.turn_to("method")
    live.join("Ann Lee").open_sheet().solve(1).sync()
    assert len(live.marks()) == 1
    pick(hers := live.her_view(), "Remove pupil")
    assert live.marks() == []
    pick(hers, "Put back")
    assert len(live.marks()) == 1


def test_a_device_can_change_only_its_own_work(live, home):
    live.turn_to("method")
    ann, bo = live.join("Ann Lee").open_sheet().solve(2), live.join("Bo Day").open_sheet()
    ann.sync()
    other_code = replace(bo.work.sheet, code="easy")
    forged = [replace(ann.work, answers={}), replace(bo.work, name="Ann Lee")]
    for work in (*forged, replace(bo.work, sheet=other_code)):
        bo.sends(work).sync()
    assert bo.refusals == ["That sheet was not set in this lesson. Hand it in."] * 3
    assert live.marks() == [("Ann Lee", 1, full_marks(ann, 2))]
    assert "tries" not in json.dumps(live.join("Ann Lee").reply)


def test_she_sees_who_is_stuck_and_the_commonest_mistake(live, monkeypatch):
    live.turn_to("method")
    ann, sam = (live.join(it).open_sheet() for it in ("Ann Lee", "Sam Fox"))
    first = ann.work.sheet.questions[0]
    usual = first.parts[0].mistakes[0]
    ann.tries(first, 0, "777", "778", str(usual.value)).sync()
    sam.tries(first, 0, str(usual.value)).sync()
    seen = text(live.her_view())
    assert "Ann Lee: 3 wrong tries at question 1" in seen and "Sam Fox:" not in seen
    assert f"{usual.name} (2 pupils)" in seen and "Not joined: Bo Day and Sam Roy" in seen
    ann.solve(1).sync()
    monkeypatch.setattr(progress, "IDLE_MINUTES", 0)
    seen = text(live.her_view())
    assert f"{usual.name} (1 pupil)" in seen and "Ann Lee: Nothing new for" in seen


def test_she_can_open_the_worksheet_until_the_next_question(live):
    ann = live.join("Ann Lee")
    press(live.view, "Open the worksheet")
    live.turn_to("words")
    assert ann.sync()["mine"]["sheet"]["name"] == "chance-of-a-try"
    live.turn_to("hinge")
    assert ann.sync()["asks"]["kind"] == "vote"


def test_with_no_class_list_pupils_choose_a_level_and_work_is_kept_as_files(home):
    live = Lesson("")
    live.turn_to("method")
    zed = live.join("Zed")
    assert zed.reply["mine"]["sheet"]["level"] is None
    zed.open_sheet().solve(1).sync()
    folder = f"handed-in/live/chance-of-a-try-{date.today()}"
    assert folder in text(live.view)
    assert [it.work for it in read_pile(COURSE, home / folder).hand_ins] == [zed.work]


def test_the_link_outlives_a_reload_and_a_restart_but_is_for_one_lesson(live):
    live.turn_to("tally")
    ann, first = live.join("Ann Lee").roll(2), live.secret
    live.reload()
    assert "Live: 1" in buttons(live.view)
    change_sharing(live.context.window.server, lambda _: Sharing())  # as after a restart
    again = Lesson(window="another")
    assert again.secret == first and "Live: 1" in buttons(again.view)
    assert Lesson(lesson="two-dice", window="next").secret != first
    assert ann.sync()["state"] == "ended" and not ann.outbox
    assert live.join("Bo Day").reply["state"] == "refused"
    (tallies,) = store().list(TALLIES).values()
    assert len(tallies.trials) == 2


def test_a_new_link_shuts_out_the_old_one(live):
    ann = live.join("Ann Lee")
    press(live.view, "New link")
    press(live.view, "Yes, change it")
    assert live.secret not in text(live.view) and "8642/" in text(live.view)
    assert ann.sync()["state"] == "ended"


def test_two_windows_lead_two_classes(live):
    classes(store()).add("8C", class_of([("Ann Lee", 3)]))
    other = Lesson("8C", window="second")
    live.turn_to("tally"), other.turn_to("method")
    live.join("Ann Lee").roll(4).sync()
    other.join("Ann Lee").open_sheet().solve(1).sync()
    assert "out of 4," in live.shown and live.marks() == [] and other.marks()[0][1] == 3
    fill(other.view, "Class", "")
    assert [*map(secret_of, read_sharing(live.context.window.server).leaders)] == [live.secret]


def test_if_no_device_gets_through_the_projector_says_so(live):
    press(live.view, "Back to the lesson")
    change_sharing(live.context.window.server, lambda it: replace(it, unreached=True))
    said = text(live.view)
    assert "No other device has connected" in said and "10.1.2.3 on TCP port 8642" in said
    press(live.view, "Back to the lesson")
    fill(live.turn_to("tally"), "Tries: a line", "4")
    assert "4 out of 36" in live.shown and "IT" not in text(live.view)


def test_on_a_full_disk_nothing_is_called_received(live, monkeypatch):
    def full(*_, **__):
        raise files.StorageError("The disk is full.")

    live.turn_to("tally")
    ann = live.join("Ann Lee").roll(3)
    with monkeypatch.context() as patch:
        patch.setattr(files, "save", full)
        assert ann.sync() is None and "The disk is full." in live.server.trouble
    assert ann.sync()["mine"]["trials"] == 3 and not live.server.trouble


def test_deleting_the_class_deletes_its_live_classes(live, home):
    live.turn_to("method")
    zorro = live.join("Zorro").open_sheet().solve(1)
    zorro.sync(), live.marks()
    Erasure(in_tab("home"), home, "7B").carry_out()
    assert zorro.solve(2).sync() == {"state": "gone"}
    assert not [it for it in home.rglob("*") if it.is_file() and b"Zorro" in it.read_bytes()]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


def test_any_value_in_any_place_gets_a_reply_and_harms_nothing(live):
    live.turn_to("guess")
    ann = live.join("Ann Lee").answer("4")
    live.turn_to("method")
    bo = live.join("Bo Day").open_sheet().solve(1)
    good = json.loads(bo.message()) | {"items": [*ann.outbox.values()]}
    places = [(good, it) for it in good] + [(good["work"], it) for it in good["work"]]
    places += [(good["items"][0], it) for it in ("id", "task", "order", "text")]
    places += [(good["work"]["rules"], it) for it in ("game", "with")]

    def send(place, value):
        (inside, name), before = place, place[0][place[1]]
        inside[name] = value
        data, inside[name] = json.dumps(good).encode(), before
        try:
            message = read_message(live.secret, bo.id, data)
        except ClassroomError:
            return
        assert live.server.receive([message])[0]["state"] == "on"

    for place in places:
        for value in (None, True, -1, 10**400, "", "\ud800<b>", [[]], {"a": {}}, "x" * 99_999):
            send(place, value)
    given(st.sampled_from(range(len(places))), JSON)(lambda n, value: send(places[n], value))()
    live.marks()
    assert not live.server.trouble and "Bo Day" in text(live.her_view())


@pytest.mark.parametrize("lesson", [*COURSE], ids=lambda it: it.name)
@pytest.mark.sampled
def test_every_lesson_has_something_for_devices_on_each_kind_of_screen(lesson):
    live, kinds = Lesson("", lesson.name), set()
    ann = live.join("Ann Lee")
    for name in dict.fromkeys(it.name for it in live.view._script.shows):
        screen = live.turn_to(name)
        if "task" in ann.sync():
            kinds.add(kind := ann.asks["kind"])
            if kind == "pool":
                assert ann.roll(2).sync()["mine"]["trials"] >= 2
            elif kind != "sheet":
                ann.answer("A" if kind == "vote" else ann.asks["advice"].split()[-1][:-1]).sync()
                assert "1 of 1 have answered" in live.shown and click(screen)
    assert {"vote", "sheet"} <= kinds and not ann.refusals
