//! The grammar of Gambol's Scheme-like syntax.
