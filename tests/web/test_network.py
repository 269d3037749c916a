"""Which address goes in the QR code. The adapters are stand-ins with real names."""

from unittest import mock

import ifaddr
import pytest

from talesandtails.web import network

BROADCOM = ("Broadcom 802.11ac Network Adapter", "Wi-Fi", "10.0.0.7")
INTEL = ("Intel(R) Centrino(R) Advanced-N 6205", "WLAN", "10.0.0.7")
CABLE = ("Broadcom NetXtreme Gigabit Ethernet", "Ethernet", "10.0.0.7")
OTHERS = [
    ("WireGuard Tunnel", "work", "192.168.77.2"),
    ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
    ("NordLynx Tunnel", "NordLynx", "10.0.0.2"),
    ("Microsoft Wi-Fi Direct Virtual Adapter", "Local Area Connection* 2", "192.168.137.1"),
    ("TAP-Windows Adapter V9", "Local Area Connection", "192.168.255.6"),
    ("docker0", "docker0", "192.168.9.1"),
    ("utun3", "utun3", "192.168.8.1"),
    ("lo", "lo", "127.0.0.1"),
]


@pytest.fixture
def adapters(settings, tmp_path):
    settings.LISTEN_HOST, settings.DATA_FOLDER = "0.0.0.0", tmp_path
    with mock.patch("ifaddr.get_adapters") as listing:

        def have(*found):
            listing.return_value = [
                ifaddr.Adapter(label, driver, [ifaddr.IP(address, 24, label)])
                for driver, label, address in found
            ]
            network._addresses.cache_clear()

        yield have
    network._addresses.cache_clear()


@pytest.mark.parametrize("home", [BROADCOM, INTEL, CABLE, ("wlan0", "wlan0", "10.0.0.7")])
def test_links_carry_the_home_networks_address(adapters, home):
    adapters(*OTHERS, home)
    for opened_at in ("localhost", "192.168.77.2"):
        assert network.public_origin(f"{opened_at}:8000") == "http://10.0.0.7:8000"
    assert network.public_origin("laptop.local:8000") == "http://laptop.local:8000"


def test_the_narrator_picks_another_address_which_lasts_while_the_computer_has_it(
    adapters, evening
):
    adapters(BROADCOM, ("Realtek USB GbE", "Ethernet", "192.168.1.5"))
    assert evening.page(None, "panel/invite/").all(
        "button", hx_post="tap/?do=pick_address&host=192.168.1.5"
    )
    assert evening.post("pick_address", host="192.0.2.1").status_code == 422
    assert evening.post("pick_address", host="192.168.1.5").status_code == 200
    page = evening.client.get(f"{evening.url}panel/invite/", HTTP_HOST="127.0.0.1:8000").text
    assert "http://192.168.1.5:8000/join/?code=" in page
    adapters(BROADCOM)
    assert network.reachable_host() == "10.0.0.7"
