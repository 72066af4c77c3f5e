"""Everything on paper. Python makes plain data, and the Typst templates lay it out."""
