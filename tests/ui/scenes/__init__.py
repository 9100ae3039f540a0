"""Every scene in a telling state. The layout tests and the screenshots both walk through these."""

from tests.ui.scenes import home, results, screens, table

SCENES = home.SCENES | screens.SCENES | table.SCENES | results.SCENES
