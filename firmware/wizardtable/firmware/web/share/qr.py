"""The QR codes for Share's link and its Wi-Fi. Each has a fixed size, and is None if its text is too long."""

import segno
from segno.helpers import make_wifi_data

from wizardtable.firmware.sharing import QrCode


def link_code(link: str) -> QrCode | None:
    """The link's code, 25 squares wide. Every IPv4 link fits, and few IPv6 ones do."""
    return _code(link, version=2)


def wifi_code(name: str, password: str) -> QrCode | None:
    """The code from which a phone joins the Wi-Fi. It is 29 squares wide, the most that 64 rows can show."""
    return _code(make_wifi_data(name, password, security="WPA"), version=3)


def _code(text: str, version: int) -> QrCode | None:
    try:
        code = segno.make_qr(text, error="L", version=version, boost_error=False)
    except segno.DataOverflowError:
        return None
    return tuple(tuple(map(bool, row)) for row in code.matrix)
