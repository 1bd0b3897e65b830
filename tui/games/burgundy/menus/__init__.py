"""The menus: a verb, then its target. The die and the workers follow from the target."""
