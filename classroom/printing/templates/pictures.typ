// Each picture on a clear page of its own size, for Word and PowerPoint.
#import "paper.typ": data, drawn
#set page(width: auto, height: auto, margin: 0.5pt, fill: none)
#set text(font: json(bytes(sys.inputs.fonts)))
#for it in data.pictures { page(drawn(it, it.width * 1pt)) }
