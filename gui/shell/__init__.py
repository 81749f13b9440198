"""The main window around the pages: menus, toolbars and file actions."""
