fn main() {
    // The pool's threads and the fault handler outlive a `dlclose`, so the library must stay mapped.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libanychip.so,-z,nodelete");
}
