"""Every screen. The local app and the guests' apps share most of them."""
