from msgspec import Struct


class Draft(Struct):
    pass
