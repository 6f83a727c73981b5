//! How far the box has come in Listen and in Bedtime.

use super::file::Format;
use crate::engine::Series;

pub struct SeriesFormat;

impl Format for SeriesFormat {
    const NAME: &str = "series";
    const VERSION: u32 = 1;

    type Content = Series;
    type Keys = Series;

    fn keys(&self, series: &Series) -> Series {
        *series
    }

    fn content(&self, keys: Series) -> Result<Series, &'static str> {
        Ok(keys)
    }

    fn merge(own: &mut Series, on_the_disk: Series) {
        own.merge(on_the_disk);
    }
}
