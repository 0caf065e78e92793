"""What the screens need from the device, and the plain values that pass between them. Nothing here needs Kivy."""
