"""What describes a game or a shelf for the page. Nothing here changes a tab."""
