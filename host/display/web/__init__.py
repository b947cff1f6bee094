"""The table screen: a page on 127.0.0.1 that shows the game and sends typed lines back."""
