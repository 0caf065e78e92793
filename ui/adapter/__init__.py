"""Everything that leans on Kivy's insides. docs/measurements.md has what each trick gains."""
