"""Where things are kept, and the files that people may edit: settings and corrections."""
