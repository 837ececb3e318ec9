from msgspec import Struct


class Fight(Struct):
    pass
