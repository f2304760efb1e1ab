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
    "346c0677270d2415e8b2",  # Mind the Crumbs
    "109d310eba4c3d0816ae",  # Piece of Cake
    "4a82c2a48f728de41195",  # Cellar Steps
    "c1482d6f611cef978b71",  # Back Burner
    "504e776853ea4bff106d",  # Humble Pie
    "54f6d0ed6817ef7bb2a5",  # Top Shelf
    "0ce5c027cfdf4d768776",  # Two Scoops
    "e557161d4969dba90ca5",  # Banana Split
    "e298ae889715d2c16dc7",  # Fruitcake
    "93ff3cd0f32aaf124919",  # Double Decker
    "a75f7b1c76a697c3b3aa",  # Drive-Through
    "7db045097525357624d8",  # Lunch Box
    "b164cd6e2228fe1a6277",  # Perfect Pairing
    "a36772a1d44fdeaab7b4",  # Skewer
    "1cbccbb9bc43faff962f",  # Ring Donut
    "9089cb812172e5a7cde2",  # Sushi Train
    "250656d16431cbe77247",  # String of Sausages
    "94adb1c224b372d79dfc",  # Party Platter
    "b21d81d932ba61e693f1",  # Baguette
    "0c698ffc1037e541f447",  # Musical Chairs
    "0d4281022de0f564fcac",  # Save It for Later
    "b39421b925d3bd3e9736",  # Waffle Iron
    "ba59481f3afabc2e047a",  # Sweetheart
    "9e049c3224da282ef06a",  # Rush Hour
    "3d2591cf4745dfc2ddfa",  # Triple Cone
    "92769b5a3fa3994eeb23",  # Main Course
    "5589ad1add4482667850",  # Big Cheese
    "f949686d2488d9f63a65",  # After You
    "b95b42feb65a4a6f13f3",  # Hot Cross Bun
    "3c5d638eb78af2f09d18",  # Side Order
    "fbf62796006065022d83",  # So Near, Soufflé
    "8fe649e30932ca5f8c17",  # Layer Cake
    "3b39d893a8ae3a85fe54",  # Footlong
    "46b3e33b333774573eab",  # Pass the Salt
    "7f5ce129b0d0175de46b",  # Chopsticks
    "98d4a4894d80cd8ecfc1",  # Rolling Pin
    "583414f72fc5c2e3a2b6",  # Bucket Brigade
    "c2082d6552d198debec5",  # Sliced Bread
    "5405bfaec49af8bfd670",  # Plum Job
    "4d03b277edb21e7692d0",  # Dumbwaiter
    "fe085c82a2cb85cbd994",  # Eggshells
    "0a9012cbb1a06720e856",  # Tight Squeeze
    "4bfa688fdf372842fa48",  # Flat as a Pancake
    "c9979ee73b9f8a7bdceb",  # Midnight Raid
    "82d092e3927c0cfc4022",  # Tasting Menu
    "d14df21b0758fec8acdf",  # Galley Kitchen
    "28ce97b2c1f9984712ca",  # Pot Luck
    "2ceef4b15be451ce6841",  # Pressure Cooker
    "ba764f543a145368be33",  # Appetiser
    "58bb777d56aebc7378ec",  # Last Orders
    "3118602d81b8b737a122",  # Club Sandwich
    "26c22b226877a04125cd",  # Soft Centre
    "5103e32d834273543b2c",  # Stirring the Pot
    "43e898b899218cd44ac7",  # Pound Cake
    "ab1e1905c055cfcfee05",  # Conveyor Belt
    "108af662b594e52abc3b",  # Pretzel Logic
    "7f1ec4ffb3272c7576f6",  # Pecking Order
    "5f3c4cd9f20f51f28bd9",  # Full Fridge
    "771d5d6010ba327fe4b5",  # Kitchen Shuffle
    "f96f9cc3b223d5c3c212",  # The Last Crumb
}


def test_every_released_level_is_still_in_the_campaign():
    keys = {level_key(stage.level) for chapter in chapters() for stage in chapter.stages}
    assert len(RELEASED) == 66
    assert keys >= RELEASED
