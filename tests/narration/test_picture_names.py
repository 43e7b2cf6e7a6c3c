from goose_tui.art.library import gallery_names
from goose_tui.narration.pictures import PICTURE_NAMES


def test_the_pictures_with_a_label_are_those_of_the_gallery():
    assert tuple(sorted(PICTURE_NAMES)) == gallery_names()
