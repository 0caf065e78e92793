"""Icons, hex geometry, names and languages: what the screens share with slips and the PDF. Nothing here needs Kivy."""
