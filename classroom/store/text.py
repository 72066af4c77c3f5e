"""Bytes to text, however Notepad, Excel or a school's system saved them."""

from functools import lru_cache

# Given every encoding that there is, chardet takes a short Irish list for Russian.
_USUAL = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "gb18030", "cp949"),
)
# These two are easily taken for cp1252, so they suit only a reader that reports its guess.
WITH_LOOKALIKES = (*_USUAL, "mac-roman", "cp1250")


def decode(data: bytes, among: tuple[str, ...] = _USUAL) -> str:
    return plain_lines(data.decode(encoding_of(data, among), errors="replace"))


@lru_cache(maxsize=8)
def encoding_of(data: bytes, among: tuple[str, ...]) -> str:
    import chardet  # here, as a pupil's browser does not have it

    found = chardet.detect(data, include_encodings=among, max_bytes=len(data) or 1)
    return found["encoding"] or "utf-8"


def plain_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
