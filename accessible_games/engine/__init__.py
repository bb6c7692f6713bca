"""What all games share: rules, matches, chance and opponents. No I/O and no text."""
