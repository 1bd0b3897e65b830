"""The SSH server through which friends play at shared tables."""

import warnings

# It names old ciphers as it is imported, and the cryptography package remarks on each.
warnings.filterwarnings("ignore", message=".*deprecated", module=r"asyncssh\.")
