### Words that the program's own voices say wrongly.

# One entry a line: the whole word as written, an equals sign, and how to write it for the ear.
# Letter case counts. `espeak-ng -v de -q --ipa WORD` shows what will be said.
pronunciation-list =
    Skull & Roses = Skall änd Rohses
    Skull = Skall
    Revanche = Rewangsch
    Remis = Rehmie
    remis = rehmie
    Grand = Grang
    Ouvert = U-wehr
    Pik = Piek
    Kontra = Kohntra
    Skatblatt = Skahtblatt
    Domino = Dohmieno
    Herve Marly = Erweh Marlie
    Legende = Le-Gende
    Serien = Sehrien
    Bluff = Blöff
    bluffen = blöffen
    bluffte = blöffte
    geblufft = geblöfft
    Klub = Klubb
    Motorradklub = Motorrad-Klubb
    Erfolgschance = Erfolgs-Chance
    Bluffspiel = Blöffspiel
    Bridgeblatt = Britsch-Blatt
    Balance = Ballangß
    Braillezeile = Braille-Zeile
    Brailleschrift = Braille-Schrift
    BRLTTY = Braille T T Y
    BrlAPI = Braille A P I
    NVDA = N V D A
    Speech Dispatcher = Spietsch Dispätscher
    SPEECHD_ADDRESS = Spietsch D Adress
    pyttsx3 = Pei T T S X 3
    accessible-games = äxessibel Gehms
