"""Games, giving every edition as a zip, with checksums and a page to publish."""
