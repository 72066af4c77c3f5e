// Compiles only if there is a font for every letter.
#set document(title: "Letters")
#set text(font: "DejaVu Sans")
#json(bytes(sys.inputs.data)).join(" ")
