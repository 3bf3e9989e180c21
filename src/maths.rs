//! The functions of the C maths library that some dependency calls, defined here in Rust.
//!
//! Loading that library would take a fifth of a small `solve`. Any function that is missing here
//! still works, by loading it; CI then says so.

#![allow(unsafe_code)]

macro_rules! export {
    ($($name:ident($($argument:ident),*);)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),*) -> f64 {
            libm::$name($($argument),*)
        }
    )*};
}

export! {
    exp(x);
    exp2(x);
    log(x);
    log10(x);
    pow(x, y);
}
