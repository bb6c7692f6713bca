"""The flow of the conversation, one screen per file."""
