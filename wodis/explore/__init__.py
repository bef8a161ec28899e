"""The analyst's workbench: users' own SQL, the catalog, export, and the queries behind the corpus tools."""
