//! Gambol's pack: bytecode, tables, writer, verifier and disassembler.
