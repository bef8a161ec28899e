from wodis.api.base import WarehouseBase


class Loading(WarehouseBase):
    pass
