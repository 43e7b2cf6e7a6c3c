"""Guests' addresses, as the limits and the host's lists see them."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network


def parsed(peer: str) -> IPv4Address | IPv6Address:
    """An address without its zone, and as IPv4 if it is that in disguise. Raises `ValueError`."""
    address = ip_address(peer.partition("%")[0])
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def counted_as(peer: str) -> str:
    """What the limits count by: an address, or for IPv6 the network that one home is given."""
    address = parsed(peer)
    if isinstance(address, IPv4Address) or address.is_loopback:
        return str(address)
    return str(ip_network((address, 64), strict=False))
