//! Reads rigs and clips for Gambol, and compresses them.
