"""The pictures of the gallery, in words."""

from goose_tui.i18n.messages import Words, pgettext

PICTURE_NAMES: dict[str, Words] = {
    # Everyday life
    "school": pgettext("picture", "School"),
    "house": pgettext("picture", "House"),
    "shop": pgettext("picture", "Shop"),
    "church": pgettext("picture", "Church"),
    "train": pgettext("picture", "Train"),
    "bus": pgettext("picture", "Bus"),
    "pool": pgettext("picture", "Pool"),
    "park": pgettext("picture", "Park"),
    "hospital": pgettext("picture", "Hospital"),
    "ball": pgettext("picture", "Ball"),
    # Getting on
    "balloon": pgettext("picture", "Balloon"),
    "boat": pgettext("picture", "Boat"),
    "boots": pgettext("picture", "Boots"),
    "cart": pgettext("picture", "Cart"),
    "horse": pgettext("picture", "Horse"),
    "ladder": pgettext("picture", "Ladder"),
    "signpost": pgettext("picture", "Signpost"),
    "slide": pgettext("picture", "Slide"),
    # Luck and rewards
    "apple": pgettext("picture", "Apple"),
    "basket": pgettext("picture", "Basket"),
    "book": pgettext("picture", "Book"),
    "cake": pgettext("picture", "Cake"),
    "clover": pgettext("picture", "Clover"),
    "coin": pgettext("picture", "Coin"),
    "key": pgettext("picture", "Key"),
    "rainbow": pgettext("picture", "Rainbow"),
    # Delays and dangers
    "fox": pgettext("picture", "Fox"),
    "hedgehog": pgettext("picture", "Hedgehog"),
    "hourglass": pgettext("picture", "Hourglass"),
    "mushroom": pgettext("picture", "Mushroom"),
    "puddle": pgettext("picture", "Puddle"),
    "snail": pgettext("picture", "Snail"),
    "snake": pgettext("picture", "Snake"),
    "storm": pgettext("picture", "Storm"),
    # Places
    "castle": pgettext("picture", "Castle"),
    "gate": pgettext("picture", "Gate"),
    "haystack": pgettext("picture", "Haystack"),
    "windmill": pgettext("picture", "Windmill"),
    # The traditional squares
    "goose": pgettext("picture", "Goose"),
    "bridge": pgettext("picture", "Bridge"),
    "inn": pgettext("picture", "Inn"),
    "well": pgettext("picture", "Well"),
    "maze": pgettext("picture", "Maze"),
    "prison": pgettext("picture", "Prison"),
    "death": pgettext("picture", "Death"),
    "dice": pgettext("picture", "Dice"),
}
"""Each picture's label, in the order in which to offer them."""
