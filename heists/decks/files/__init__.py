"""Deck files, in and out. Nothing here needs Django, so a file can be read in another process.

`delimited`, `json_lists` and `workbook` turn bytes into sheets of rows. `layout` and `lists` find the cards in a
sheet, and `reader` checks each card.
"""
