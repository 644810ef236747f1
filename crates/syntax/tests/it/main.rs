//! The tree and its edits. What a file means is tested with the compiler.

mod edits;
mod tree;
