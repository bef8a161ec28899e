from wodis.api.base import WarehouseBase


class Substitution(WarehouseBase):
    pass
