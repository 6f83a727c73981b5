//! The keys that users' words files may still have, and that nothing says any more.

use super::pool;

const RETIRED: [&str; 2] = ["page-lose-rules", "page-replace"];

pub fn is_retired(key: &str) -> bool {
    RETIRED.contains(&pool::of(key))
}
