"""Pictures, drawn at the size shown and cached. Everything here is measured in pixels."""
