//! Compiles Gambol animation graphs from Scheme or RON to a pack.
