"""The menus of Village: a space, a cube, the action, and how it is paid."""
