from wodis.api.base import WarehouseBase


class Exploration(WarehouseBase):
    pass
