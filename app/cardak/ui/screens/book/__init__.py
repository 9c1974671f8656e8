"""The rule book: what it is made of, and how a chapter is shown. The words are each game's own."""
