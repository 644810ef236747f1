//! Plays compiled Gambol animation graphs in a game.
