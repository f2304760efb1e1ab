"""Players' results are stored under these keys, so their levels must stay as they are."""

from game.keeping.records import level_key
from game.levels.campaign import chapters

RELEASED = {
    "147641e632f371479a07",  # First Bite
    "d3709d47e56d12b2dd26",  # Corner Shop
    "b2a62ee1761869371965",  # Room Service
    "ecfd2660bb8b3752ec3b",  # Takeaway
    "b7ee26e47c74a2ca1239",  # Scenic Route
    "4f27c7c89ad5169a8711",  # Lazy Susan
    "0ce5c027cfdf4d768776",  # Two Scoops
    "e557161d4969dba90ca5",  # Banana Split
    "e298ae889715d2c16dc7",  # Fruitcake
    "b164cd6e2228fe1a6277",  # Perfect Pairing
    "3c5d638eb78af2f09d18",  # Side Order
    "fbf62796006065022d83",  # So Near, Soufflé
    "a36772a1d44fdeaab7b4",  # Skewer
    "9089cb812172e5a7cde2",  # Sushi Train
    "250656d16431cbe77247",  # String of Sausages
    "b21d81d932ba61e693f1",  # Baguette
    "c2082d6552d198debec5",  # Sliced Bread
    "ab1e1905c055cfcfee05",  # Conveyor Belt
    "92769b5a3fa3994eeb23",  # Main Course
    "f949686d2488d9f63a65",  # After You
    "8fe649e30932ca5f8c17",  # Layer Cake
    "3118602d81b8b737a122",  # Club Sandwich
    "43e898b899218cd44ac7",  # Pound Cake
    "7f1ec4ffb3272c7576f6",  # Pecking Order
    "346c0677270d2415e8b2",  # Mind the Crumbs
    "54f6d0ed6817ef7bb2a5",  # Top Shelf
    "fe085c82a2cb85cbd994",  # Eggshells
    "4bfa688fdf372842fa48",  # Flat as a Pancake
    "c9979ee73b9f8a7bdceb",  # Midnight Raid
    "26c22b226877a04125cd",  # Soft Centre
    "ba764f543a145368be33",  # Appetiser
    "5103e32d834273543b2c",  # Stirring the Pot
    "108af662b594e52abc3b",  # Pretzel Logic
    "5f3c4cd9f20f51f28bd9",  # Full Fridge
    "771d5d6010ba327fe4b5",  # Kitchen Shuffle
    "f96f9cc3b223d5c3c212",  # The Last Crumb
}


def test_every_released_level_is_still_in_the_campaign():
    keys = {level_key(stage.level) for chapter in chapters() for stage in chapter.stages}
    assert len(RELEASED) == 36
    assert keys >= RELEASED
