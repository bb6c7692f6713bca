"""What every screen can reach."""

from dataclasses import dataclass

from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.screens.storing import store_settings
from accessible_games.storage.archive import Archive
from accessible_games.storage.settings_file import SettingsFile


@dataclass
class Context:
    dialogue: Dialogue
    settings_file: SettingsFile
    archive: Archive
    seed: int | None = None

    @property
    def words(self) -> Wording:
        return self.dialogue.words

    @property
    def settings(self) -> Settings:
        return self.words.settings

    async def change(self, **values: object) -> None:
        """Change settings, with effect at once, and store just those."""
        for field, value in values.items():
            self.settings.change(field, value)
        self.dialogue.outputs.apply(self.settings)
        await self.dialogue.outputs.settled()
        await store_settings(self.dialogue, self.settings_file, *values)
