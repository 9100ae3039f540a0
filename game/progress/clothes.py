"""The things to wear, in the order in which they are won. Their pictures are in assets/faces."""

from typing import Literal, NamedTuple

from game.rules.phrase import Phrase

Slot = Literal["hat", "glasses", "scarf"]


class Garment(NamedTuple):
    slot: Slot
    title: Phrase


# A new one goes at the end, or somebody would lose what they have.
CLOTHES = {
    "party": Garment("hat", Phrase("Party hat")),
    "round": Garment("glasses", Phrase("Round glasses")),
    "bow": Garment("scarf", Phrase("Bow tie")),
    "flowers": Garment("hat", Phrase("Flower crown")),
    "pirate": Garment("hat", Phrase("Pirate hat")),
    "hearts": Garment("glasses", Phrase("Heart glasses")),
    "woolly": Garment("scarf", Phrase("Striped scarf")),
    "cap": Garment("hat", Phrase("Baseball cap")),
    "sunglasses": Garment("glasses", Phrase("Sunglasses")),
    "toadstool": Garment("hat", Phrase("Toadstool hat")),
    "bandana": Garment("scarf", Phrase("Neckerchief")),
    "cowboy": Garment("hat", Phrase("Cowboy hat")),
    "goggles": Garment("glasses", Phrase("Diving mask")),
    "beanie": Garment("hat", Phrase("Bobble hat")),
    "pearls": Garment("scarf", Phrase("Pearl necklace")),
    "tiara": Garment("hat", Phrase("Tiara")),
    "daisies": Garment("glasses", Phrase("Daisy glasses")),
    "chef": Garment("hat", Phrase("Chef’s hat")),
    "garland": Garment("scarf", Phrase("Flower garland")),
    "straw": Garment("hat", Phrase("Straw hat")),
    "mask": Garment("glasses", Phrase("Hero’s mask")),
    "helmet": Garment("hat", Phrase("Fire helmet")),
    "tie": Garment("scarf", Phrase("Necktie")),
    "propeller": Garment("hat", Phrase("Propeller cap")),
    "stars": Garment("glasses", Phrase("Star glasses")),
    "viking": Garment("hat", Phrase("Viking helmet")),
    "rainbow": Garment("scarf", Phrase("Rainbow scarf")),
    "tophat": Garment("hat", Phrase("Top hat")),
    "monocle": Garment("glasses", Phrase("Monocle")),
    "wizard": Garment("hat", Phrase("Wizard’s hat")),
    "cape": Garment("scarf", Phrase("Royal cape")),
    "crown": Garment("hat", Phrase("Golden crown")),
}
