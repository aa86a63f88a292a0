"""A whole device for tests, played through its mock pins and read back from its panel."""

import shlex

from tests.panel_reader import WIZARDS, Number, read_wizards
from tools.layout_check import layout_faults
from wizardtable.engine import replay
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.drawing.scene import pixels
from wizardtable.firmware.drawing.sprites import STRIDE
from wizardtable.firmware.play.naming import Naming
from wizardtable.firmware.storage.loaded import open_to_read
from wizardtable.firmware.storage.roster import Roster
from wizardtable.firmware.ui.actions import ReopenGame
from wizardtable.firmware.ui.screen import HOME
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.firmware.virtual.steps import read_steps, take_steps
from wizardtable.firmware.web.share.switch import Share
from wizardtable.hardware.boards import BOARDS, PanelWiring

# One of each size.
PANELS = {
    "ssd1306": PanelWiring(),
    "ssd1322": PanelWiring("ssd1322", "spi", port=0, dc=24, reset=25),
    "sh1107": PanelWiring("sh1107"),
}


class Device(VirtualDevice):
    """In `record`, a slash stands for a new line. Every frame is checked for clipping and overlaps."""

    def __init__(
        self, state, record=None, board="table", simulated=None, panel=None, joystick=False, language=None
    ):
        self.state, self.board_name, self.panel_name, self.language = state, board, panel, language
        wired = BOARDS[board]._replace(panel=PANELS[panel]) if panel else BOARDS[board]
        if joystick:
            wired = wired._replace(joystick=True)
        match = replay(record.replace("/", "\n")) if record else None
        super().__init__(Config(wired, share_address="", language=language), state, match, simulated, Share)
        # A record's table is saved on another thread. A test may have stalled that on purpose.
        self.daemon.store.syncer.wait(2)
        self.faults = set(layout_faults(self.daemon.scene, self.daemon.peripherals.panel.size))
        self.daemon.watchers.append(
            lambda: self.faults.update(layout_faults(self.daemon.scene, self.daemon.peripherals.panel.size))
        )

    def press(self, steps):
        take_steps(self, read_steps(shlex.split(steps), self.board.board))
        return self

    def begin(self, record):
        """Another game on the same device, which is quicker than another device."""
        self.daemon.post(lambda: self.start_game(replay(record.replace("/", "\n"))))
        self.step()
        return self

    def start_game(self, match, in_series=False):
        series = self.daemon.recorder.current_game.stored.series if in_series else ""
        self.daemon.recorder.start(match, {}, series)
        self.daemon.next_game.catch_up()
        self.daemon.navigator.run(lambda: HOME)

    def play(self, move):
        """Makes a move with no button."""
        assert self.daemon.navigator.run(lambda: move) is None

    def rename(self, seat, name):
        naming = Naming(self.daemon.recorder, self.daemon.next_game, in_game=True)
        naming.rename(naming.roster.named(naming.people.names[seat]), name)

    def put_in_seat(self, seat, name):
        """Somebody else, in the game in play."""
        Naming(self.daemon.recorder, self.daemon.next_game, in_game=True).seat(seat, name)

    def reopen(self, game_id):
        """Quicker than through History."""
        games = self.daemon.store.games()
        (file,) = (file for file in games.newest_first() if file.startswith(f"{game_id:06}"))
        self.daemon.post(lambda: self.daemon.navigator.run(lambda: [ReopenGame(*games.read(file)), HOME]))
        self.step()
        return self

    def restart(self):
        assert not self.faults
        self.daemon.close()
        self.__init__(self.state, board=self.board_name, panel=self.panel_name, language=self.language)
        return self

    def choose(self, row):
        """Moves down a list to the row that starts with these words, and presses OK."""
        for _ in range(40):
            if any(text.startswith(f"▶ {row}") for text in self.texts):
                return self.press("ok")
            self.press("down")
        raise AssertionError(f"no row {row!r} in {self.texts}")

    def menu(self, row):
        return self.press("a down").choose(row)

    def start(self):
        """Takes every default that is left in set-up."""
        for _ in range(10):
            if "OK start" in self.texts:
                return self.press("ok")
            self.press("ok")
        raise AssertionError(f"set-up does not end: {self.texts}")

    @property
    def says(self):
        return " | ".join(self.texts)

    @property
    def game(self):
        return self.daemon.match.as_json()

    @property
    def scores(self):
        return list(self.daemon.match.state.scores)

    @property
    def stored(self):
        games = open_to_read(self.state)
        return Roster(games.roster).with_names(*games.latest()[0])

    @property
    def moves(self):
        match = self.stored
        return [match.notation.write(move) for move in match.entries]

    @property
    def panel(self):
        """The panel's memory, as whoever holds the controls sees it."""
        return self.board.picture().rotate(180 * self.daemon.settings_store.settings.upside_down)

    @property
    def panel_bits(self):
        return int.from_bytes(self.panel.tobytes("raw", "1;R", STRIDE // 8), "little")

    def panel_shows(self, scene):
        return any(self.panel_bits == pixels(scene) << shift for shift in (0, 1))

    def read_numbers(self):
        """Each seat's number, recognised in the panel's memory alone; a skull or a door reads as 0."""
        wizards = read_wizards(self.panel)
        seated = tuple(wizard.name for wizard, _ in wizards)
        assert seated == WIZARDS[: len(self.scores)], f"clockwise from the top stand {seated}"
        assert all(value for _, value in wizards), f"somebody has no number: {wizards}"
        return [int(value.text) if isinstance(value, Number) else 0 for _, value in wizards]
