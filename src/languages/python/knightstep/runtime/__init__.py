"""What a rewritten program runs on."""
