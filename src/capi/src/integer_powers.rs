//! `pown`, `rootn` and `compoundn`.
