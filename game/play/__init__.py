"""Playing a level: sessions, transcripts, routes, and the records that a player keeps."""
