from accessible_games.dialogue.lines import cells
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.menus.settings import settings_menu


def test_it_is_one_page_with_the_released_keys(sit):
    assert sit(main_menu, rows=24).screen.printed == [
        "Hauptmenü",
        *("1: Vier Gewinnt", "2: Domino", "3: Wackelturm", "4: Skull & Roses"),
        *("S: Skat", "M: Mau-Mau", "T: Heute, die Spiele des Tages"),
        *("5: Weiterspielen", "6: Tisch eröffnen", "7: Tisch beitreten"),
        *("8: Statistik", "9: Einstellungen", "H: Hilfe und Spielregeln", "0: Beenden"),
    ]


def test_a_small_window_still_gets_pages(sit):
    printed = sit(main_menu, rows=10).screen.printed
    assert (len(printed), printed[-1]) == (10, "Weitere")


def test_it_and_the_settings_fit_20_cells(sit):
    lines = sit(main_menu, width=20).screen.printed
    for way in [
        "2",
        "21",
        "22",
        "23",
        "24",
        "3",
        "31",
        "32",
        "33",
        "4",
        "5",
        "6",
        "62",
        "7",
        "8",
        "82",
    ]:
        desk = sit(settings_menu, width=20, name="Anna")
        desk.press(*way)
        lines += desk.screen.printed
    assert [line for line in lines if cells(line) > 19] == []
