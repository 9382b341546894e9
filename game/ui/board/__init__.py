"""Cards on a table. It knows no saves, toolbars or scenes."""
