//! LLVM behind safe functions.
