"""The link's QR code, in a poor photograph."""

import pytest
import zxingcpp

from tests.web.camera import photograph
from tests.web.share_screen import on_share_screen, press, show
from wizardtable.firmware.sharing import Status
from wizardtable.firmware.web.share.qr import link_code


@pytest.mark.parametrize(
    "link", ["HTTP://10.0.0.2:8080/7WMK2XQ9RT4VAC", "HTTP://192.168.178.120:8080/0123456789ACDE"]
)
def test_the_code_is_read_blurred_slanted_and_dim(tmp_path, link):
    with on_share_screen(tmp_path) as virtual:
        press(virtual, "ok")
        virtual.daemon.share.status = Status(link, link_code(link))
        show(virtual)
        panel = virtual.board.picture()
    for tilt, turn in ((35, 0), (35, 100), (25, 205)):
        assert [code.text for code in zxingcpp.read_barcodes(photograph(panel, tilt, turn, 0.5))] == [link]
    assert not zxingcpp.read_barcodes(photograph(panel, 35, 0, 2))
