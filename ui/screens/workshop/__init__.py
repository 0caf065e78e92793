"""Where an owner teaches the device their box: islands, species, time tracks and town decks."""
