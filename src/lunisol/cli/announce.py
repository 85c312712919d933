"""Telling the operator where the server can be reached."""

import io
import socket
import sys
from ipaddress import ip_address

import segno


def announce(listener: socket.socket, base_path: str) -> None:
    host, port = listener.getsockname()[:2]
    everywhere = ip_address(host).is_unspecified
    print(f"Lunisol is ready at {_url('127.0.0.1' if everywhere else host, port, base_path)}")
    if not ip_address(host).is_loopback:
        url = _url(_network_address() if everywhere else host, port, base_path)
        print(f"Phones on the same network can open {url}")
        print(_qr_code(url).encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding))
    print("Press Ctrl+C to stop.", flush=True)


def _url(host: str, port: int, base_path: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{base_path}/"


def _network_address() -> str:
    """The address that the default route leaves from. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # Reserved for documentation: nobody's host.
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    return drawing.getvalue()
