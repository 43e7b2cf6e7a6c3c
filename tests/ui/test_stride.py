from goose_tui.ui.stride import stride_at


def test_pawns_count_every_square_until_the_server_is_busy():
    assert [stride_at(load) for load in (0, 0.4, 0.5, 0.7, 1)] == [1, 1, 2, 5, 8]
