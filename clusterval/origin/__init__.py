"""In which space were these labels made? Labels do not say, so we go by an exact fit, or else ask."""
