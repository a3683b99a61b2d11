"""Makes every send and edit, so that merging, pacing, retrying and recovering exist once."""
