from msgspec import Struct


class Visit(Struct):
    pass
