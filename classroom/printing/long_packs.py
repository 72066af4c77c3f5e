"""Typst takes 2 MB for each page. So a long pack is laid out a piece at a time, and joined."""

from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from typing import TYPE_CHECKING, Any

from classroom.printing.blocks import Block
from classroom.printing.typeset import Printed, free_memory

if TYPE_CHECKING:
    import pikepdf

PIECE = 35  # pupils, at most


def in_pieces(lay_out: Callable[[Block], Printed], document: Block) -> Printed:
    pieces = list(_pieces(document))
    if not pieces[1:]:
        return lay_out(document)
    import pikepdf

    def made(piece: Block, pages_before: int) -> pikepdf.Pdf:
        pdf = lay_out(piece | {"pages_before": pages_before})
        undrawn.update(pdf.undrawn)
        free_memory()
        return pikepdf.open(BytesIO(pdf.data))

    undrawn: set[str] = set()
    whole = made(pieces[0], 0)
    for number, piece in enumerate(pieces[1:]):
        with made(piece, len(whole.pages)) as more:
            _append(whole, more, f"{number}-")
    whole.save(file := BytesIO(), object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return Printed(file.getvalue(), frozenset(undrawn))


def _pieces(document: Block) -> Iterator[Block]:
    for copies in _shared_out(document.get("copies", ())):
        used = {copy["sheet"] for copy in copies}
        own = {it: {key: document[it][key] for key in used} for it in ("sheets", "examples")}
        yield document | own | {"copies": copies}
    for number, keys in enumerate(_shared_out(document.get("keys", ()))):
        yield document | {"keys": keys, "grids": [] if number else document["grids"]}


def _shared_out(items: Sequence[Block]) -> list[Sequence[Block]]:
    """Split the items evenly. A piece with only one copy would not be padded to a whole leaf."""
    pieces = -(-len(items) // PIECE)
    return [items[len(items) * n // pieces : len(items) * (n + 1) // pieces] for n in range(pieces)]


def _append(whole: "pikepdf.Pdf", piece: "pikepdf.Pdf", prefix: str) -> None:
    """Add a piece's pages to the whole, with its tags and bookmarks, which pikepdf would drop."""
    import pikepdf

    root: Any = whole.Root.StructTreeRoot
    first_page, first_key = len(whole.pages), int(root.ParentTreeNextKey)
    _rename_headers(piece, prefix)
    whole.pages.extend(piece.pages)
    tags: Any = whole.copy_foreign(piece.Root.StructTreeRoot)
    for tag in tags.K[0].K:
        tag.P = root.K[0]
        root.K[0].K.append(tag)
    for page in whole.pages[first_page:]:
        if "/StructParents" in page:
            page.StructParents = int(page.StructParents) + first_key
    parents = pikepdf.NumberTree(root.ParentTree)
    # pikepdf 9, which Intel Macs have, reads a copied tree only once it is indirect.
    for key, owners in pikepdf.NumberTree(whole.make_indirect(tags.ParentTree)).items():
        parents[key + first_key] = owners
    root.ParentTreeNextKey = first_key + int(tags.ParentTreeNextKey)
    if "/IDTree" in tags:
        ids = pikepdf.NameTree(root.IDTree) if "/IDTree" in root else pikepdf.NameTree.new(whole)
        added = pikepdf.NameTree(whole.make_indirect(tags.IDTree))
        ids.update({str(tag.ID): tag for tag in added.values()})
        root.IDTree = ids.obj
    with whole.open_outline() as bookmarks:
        for mark in piece.open_outline().root:
            place: Any = mark.destination
            bookmarks.root.append(
                pikepdf.OutlineItem(mark.title, first_page + pikepdf.Page(place[0]).index)
            )


def _rename_headers(piece: "pikepdf.Pdf", prefix: str) -> None:
    """Prefix the ids of a piece's table headers, because every piece uses the same ids."""
    import pikepdf

    for tag in piece.objects:
        if isinstance(tag, pikepdf.Dictionary) and tag.get("/S") in ("/TH", "/TD"):
            if "/ID" in tag:
                tag.ID = prefix + str(tag.ID)
            for traits in tag.A.wrap_in_array() if "/A" in tag else ():
                if "/Headers" in traits:
                    traits.Headers = [prefix + str(name) for name in traits.Headers]
