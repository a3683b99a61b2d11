"""`liga.zkbot`: one group's whole league, as gzipped lines of JSON. `lines` defines the format."""
