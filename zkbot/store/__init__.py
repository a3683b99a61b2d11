"""Everything that is kept: tables, their stored formats, and the queries on them."""
