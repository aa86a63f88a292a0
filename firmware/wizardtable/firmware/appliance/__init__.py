"""What makes a Pi an appliance: the installer, and the daemon's side of systemd."""
