from wodis.api.base import WarehouseBase


class Maintenance(WarehouseBase):
    pass
