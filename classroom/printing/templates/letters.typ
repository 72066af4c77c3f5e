// Compiles only if there is a font for every letter.
#set document(title: "Letters")
#set text(font: json(bytes(sys.inputs.fonts)), fallback: false)
#json(bytes(sys.inputs.data)).join(" ")
