"""`python -m goose_tui`."""

from goose_tui.cli import main

if __name__ == "__main__":
    main()
