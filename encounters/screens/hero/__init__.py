"""A child's screen: one tab for each hero on the device."""
