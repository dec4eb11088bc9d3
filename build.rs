//! Tells Cargo and sqlx what the macros cannot.

fn main() {
    for embedded in ["migrations", "locales", "assets"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
    // Queries are checked against `.sqlx/`, whatever DATABASE_URL says, unless `scripts/sqlx-cache` is remaking it.
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE_DIR");
    if std::env::var_os("SQLX_OFFLINE_DIR").is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
}
